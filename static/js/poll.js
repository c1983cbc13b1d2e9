// Waits for news of the table, one request at a time. A tap aborts the wait: see hx-sync on #poll.
import { PATIENCE, ask, nothing } from "./connection.js";
import { showTrouble, words } from "./notices.js";
import { find, listen, root } from "./page.js";
import { onIdle, state } from "./taps.js";

// With no other phone, only the clock can bring news.
const alone = "alone" in root.dataset;
const PAUSE = 2000;
const LONGEST_WAIT = 25000;
// In doubt, a request asks for an answer at once, which proves the connection.
let inDoubt = !alone;
let current, timer;

const address = () => find("#poll")?.getAttribute("hx-get");

async function poll() {
  clearTimeout(timer);
  const url = address();
  const resting = (alone && !inDoubt) || (document.hidden && !find("[data-narrate]"));
  if (current || !url || resting || state !== "idle") return;
  const own = (current = { waits: !inDoubt, began: Date.now() });
  inDoubt = false;
  await window.htmx.ajax("GET", url, {
    source: "#poll",
    values: own.waits ? { wait: 1 } : {},
    fetch: receive,
  });
  current = null;
  const { reply, waits, began, dropped } = own;
  if (reply?.headers.has("HX-Redirect") || reply?.headers.has("HX-Refresh")) return;
  const goOn = dropped || address() !== url || (reply && !waits);
  // Measured from the start, so that no fault of a server or proxy can make this spin.
  const gap = reply?.headers.has("X-Waited") ? 250 : PAUSE;
  timer = setTimeout(poll, goOn ? 0 : Math.min(gap, began + gap - Date.now()));
}

async function receive(url, request) {
  const own = current;
  own.abort = request.abort;
  const { reply, reason } = await ask(url, request, PATIENCE + own.waits * LONGEST_WAIT);
  own.dropped = request.signal.aborted;
  if (own.dropped) return nothing();
  if (reply?.status < 500) {
    showTrouble("");
    return (own.reply = reply);
  }
  inDoubt = true;
  if (!own.waits) showTrouble(reason || words.offline);
  return nothing();
}

export function pollNow() {
  inDoubt = true;
  current?.abort?.();
  poll();
}

// For a change that is no news to the table. The server answers a version that it does not know with the page.
export function redraw() {
  find("#poll")?.setAttribute("hx-get", address().replace("&", "-&"));
  pollNow();
}

onIdle(() => setTimeout(poll));
listen("visibilitychange", alone ? poll : pollNow);
if (!alone) {
  for (const type of ["online", "offline"]) addEventListener(type, pollNow);
  // A laptop can sleep, and lose its connections, without hiding the page.
  let awake = Date.now();
  setInterval(() => {
    if (Date.now() - awake > PATIENCE) pollNow();
    awake = Date.now();
  }, PAUSE);
}
poll();
