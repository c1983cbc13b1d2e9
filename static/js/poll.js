// Waits for news of the table, one request at a time. A tap aborts the wait: see hx-sync on #poll.
const root = document.documentElement;
const banner = document.getElementById("banner");
// Nobody else can change a table in the pocket edition.
const alone = "pocket" in root.dataset;
const PAUSE = 2000;
const PATIENCE = 5000;
const LONGEST_WAIT = 25000;
// In doubt, a request asks for an answer at once, which proves the connection.
let inDoubt = !alone;
let current, timer;

const address = () => document.getElementById("poll")?.getAttribute("hx-get");
const tell = (text) => document.dispatchEvent(new CustomEvent("trouble", { detail: text }));

async function ask() {
  clearTimeout(timer);
  const url = address();
  const resting = (alone && !inDoubt) || (document.hidden && !document.querySelector("[data-narrate]"));
  if (current || !url || resting || "busy" in root.dataset) return;
  const own = (current = { waits: !inDoubt, began: Date.now() });
  inDoubt = false;
  await window.htmx.ajax("GET", url, { source: "#poll", values: own.waits ? { wait: 1 } : {}, fetch: listen });
  current = null;
  const { reply, waits, began, dropped } = own;
  if (reply?.headers.has("HX-Redirect") || reply?.headers.has("HX-Refresh")) return;
  const goOn = dropped || address() !== url || (reply && !waits);
  // Measured from the start, so that no fault of a server or proxy can make this spin.
  const gap = reply?.headers.has("X-Waited") ? 250 : PAUSE;
  timer = setTimeout(ask, goOn ? 0 : Math.min(gap, began + gap - Date.now()));
}

async function listen(url, request) {
  const own = current;
  own.abort = request.abort;
  const limit = setTimeout(() => request.abort("silent"), PATIENCE + own.waits * LONGEST_WAIT);
  const reply = await fetch(url, request).catch(() => {});
  const text = await reply?.clone().text().catch(() => {});
  clearTimeout(limit);
  own.dropped = request.signal.aborted && request.signal.reason !== "silent";
  if (!own.dropped) {
    if (text !== undefined && reply.status < 500) return tell(""), (own.reply = reply);
    inDoubt = true;
    if (!own.waits) tell((reply?.headers.has("X-Reason") && text) || banner.dataset.offline);
  }
  return new Response(null, { status: 204 });
}

function wake() {
  inDoubt = true;
  current?.abort?.();
  ask();
}

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => ctx.request.submitter && setTimeout(ask));
document.addEventListener("wake", wake);
document.addEventListener("visibilitychange", alone ? ask : wake);
if (!alone) {
  for (const type of ["online", "offline"]) addEventListener(type, wake);
  // A laptop can sleep, and lose its connections, without hiding the page.
  let awake = Date.now();
  setInterval(() => {
    if (Date.now() - awake > PATIENCE) wake();
    awake = Date.now();
  }, PAUSE);
}
ask();
