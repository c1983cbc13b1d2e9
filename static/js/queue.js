// Puts what a person does in order. Each thing waits for the tap on its way, and for edited forms to be saved.
import { isDoubleTap } from "./double-tap.js";
import { isEdited, unsaved } from "./forms.js";
import { notify, words } from "./notices.js";
import { findAll, listen, screenOf, signal } from "./page.js";
import { meaningOf, onIdle, state, tap } from "./taps.js";

// Each has `go`, which returns false if those behind it must not follow, and may have `stopped`.
const waiting = [];
export const onWait = signal();
let refused, pressing;

export function inTurn(job) {
  waiting.push(job);
  goOn();
}

function goOn() {
  while (state === "idle" && waiting.length) {
    const [{ within, button }] = waiting;
    // A hidden save button only stands in for its form's own buttons.
    const first = unsaved(within).find((each) => !(each.hidden && each.form === button?.form));
    if ((first ? save(first) : waiting.shift().go()) === false) stop(first?.form);
  }
}

function stop(form) {
  for (const job of waiting.splice(0)) job.stopped?.(form);
}

function press(button) {
  pressing = true;
  button.click();
  pressing = false;
}

function save(button) {
  const { form } = button;
  if (form === refused && confirm(words.discard)) return form.reset();
  for (const fold of findAll("details")) fold.open ||= fold.contains(form);
  if (form !== refused) press(button);
  if (state !== "idle") return true;
  refused = form;
  form.scrollIntoView({ block: "center" });
  return false;
}

function queueTap(button) {
  const [meaning, screen, slip] = [meaningOf(button), screenOf(), isDoubleTap(button)];
  const stopped = () => button.removeAttribute("aria-busy");
  // Being edited, it is saved with all the others.
  const saves = unsaved().includes(button);
  function go() {
    stopped();
    if (saves) return true;
    const same = findAll("button:enabled").find((each) => each.form && meaningOf(each) === meaning);
    if (same && screen === screenOf()) return press(same);
    if (!slip) notify(words.missed);
    return slip;
  }
  inTurn({ button, meaning, go, stopped });
  if (state === "idle") return;
  if (!saves) button.setAttribute("aria-busy", "true");
  if (waiting.length && !slip) onWait.fire(button);
}

// Tapping again from impatience asks for nothing new, and a slip must not take back a choice.
function isRepeat(button) {
  if (meaningOf(button) !== tap?.meaning || "stepwise" in button.form.dataset) return false;
  if (unsaved().includes(button)) return false;
  const toggles = button.matches("[data-seat], [aria-pressed], [data-shifting] *");
  return state !== "sending" || isEdited(button.form) || (toggles && isDoubleTap(button));
}

function hold(event) {
  const button = event.target.closest("button");
  const href = event.target.closest("a:not([download])")?.href;
  if (button?.form && button.type === "submit") {
    const others = unsaved().filter((each) => (each.hidden ? each.form !== button.form : each !== button));
    if (pressing || (state === "idle" && !others.length)) return;
    if (!isRepeat(button)) queueTap(button);
  } else {
    const needed = waiting.length || unsaved().length || (tap && isEdited(tap.form));
    if (!href || !needed || state === "stuck" || state === "leaving") return;
    inTurn({ go: () => location.assign(href) });
  }
  event.preventDefault();
  event.stopPropagation();
}

export const hasWaitingTaps = () => waiting.some(({ meaning }) => meaning && meaning !== tap?.meaning);

listen("click", hold, true);
listen("input", ({ target }) => target.form === refused && (refused = null));
addEventListener(
  "beforeunload",
  (event) => state !== "leaving" && unsaved().length && event.preventDefault(),
);

onIdle(({ taken, status, form }) => {
  if (taken) return goOn();
  // Only a stale tap may succeed when it is sent again as it is.
  if (status !== 409) refused = form;
  stop(form);
});
