// A card, or the leader's view of the roles, shows only while it is held, or for a short while after its toggle.
import { find, findAll, listen, onDraw, onNewScreen, root, signal } from "./page.js";

const KEPT = 20000;
// A thumb's reach, within which all of a long view must pass by.
const REACH = 160;
const LINE = 40;
// Given "held" or "kept", or nothing when the card turns face down.
export const onTurn = signal();
let timer, finger;

const isHeld = () => root.dataset.peek === "held";
const onBack = (event) => event.target.closest?.("[data-hold]");
const overflowOf = (view) => view.scrollHeight - view.clientHeight;
const longViews = () => findAll("[data-role], .peek").filter((view) => overflowOf(view) > 1);

function draw() {
  find("[data-toggle]")?.setAttribute("aria-pressed", root.dataset.peek === "kept");
  for (const view of findAll("[data-long]")) delete view.dataset.long;
  if (isHeld()) for (const view of longViews()) view.dataset.long = "";
}

function turn(how) {
  clearTimeout(timer);
  if (how === root.dataset.peek) return;
  if (how) root.dataset.peek = how;
  else delete root.dataset.peek;
  for (const view of longViews()) view.scrollTop = 0;
  draw();
  onTurn.fire(how);
  // A form that counts the looks waits for this.
  if (how) document.dispatchEvent(new Event("peek"));
  if (how === "kept") timer = setTimeout(turn, KEPT);
}

const release = () => isHeld() && turn();

listen("pointerdown", (event) => {
  if (!onBack(event)) return;
  finger = event;
  turn("held");
});

// The finger that holds a view also scrolls it, whichever way it has room to slide.
listen("pointermove", ({ pointerId, clientY }) => {
  if (!isHeld() || pointerId !== finger?.pointerId) return;
  const distance = Math.abs(clientY - finger.clientY);
  for (const view of longViews()) view.scrollTop = distance * Math.max(1, overflowOf(view) / REACH);
});
listen("touchmove", (event) => isHeld() && longViews().length && event.preventDefault(), { passive: false });

for (const type of ["pointerup", "pointercancel"]) {
  listen(type, ({ pointerId }) => pointerId === finger?.pointerId && release());
}

listen("keydown", (event) => {
  const lines = isHeld() && { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const holds = onBack(event) && [" ", "Enter"].includes(event.key);
  if (lines || holds) event.preventDefault();
  if (lines) for (const view of longViews()) view.scrollTop += lines * LINE;
  if (holds) turn("held");
  if (event.key === "Escape") turn();
});
listen("keyup", ({ key }) => key.startsWith("Arrow") || release());
// Focus leaves another button at the very press that turns the card.
listen("focusout", (event) => onBack(event) && release());
listen("contextmenu", (event) => onBack(event) && event.preventDefault());

listen("click", ({ target }) => {
  if (!target.closest("[data-toggle]")) return root.dataset.peek === "kept" && turn();
  turn(root.dataset.peek ? undefined : "kept");
  if (root.dataset.peek) find("[data-role]").focus({ preventScroll: true });
});

for (const type of ["blur", "pagehide", "popstate"]) addEventListener(type, () => turn());
listen("visibilitychange", () => turn());
onNewScreen(() => turn());
onDraw(draw);
