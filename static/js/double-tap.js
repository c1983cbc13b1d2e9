// The second half of a double tap must press nothing. Whenever the screen changes, a shield covers it briefly.
import { findAll, onNewScreen, root } from "./page.js";
import { meaningOf, onIdle, onSend, tap } from "./taps.js";

const DOUBLE_TAP = 350;
// Nobody wakes and points this fast, so the same name again is a slip.
const SAME_PICK = 1200;
let timer, moved;

export const isSettling = () => root.dataset.settling === "change";
export const isDoubleTap = (button) =>
  meaningOf(button) === tap?.meaning && Date.now() - tap.time < DOUBLE_TAP;

function endSoon() {
  clearTimeout(timer);
  timer = setTimeout(() => delete root.dataset.settling, DOUBLE_TAP);
}

export function settle() {
  root.dataset.settling = "change";
  endSoon();
}

// A page arrives with its shield up, since a tap can come before any script has run.
endSoon();
onSend(() => (moved = false));
onNewScreen(() => {
  moved = true;
  settle();
});

function rest(element, time) {
  if (!element || time <= 0) return;
  element.toggleAttribute("data-resting", true);
  setTimeout(() => element.removeAttribute("data-resting"), time);
}

onIdle(({ form, value, time }) => {
  // Such a form's buttons change places though the screen stays.
  if (form.matches("[data-shifting]")) rest(form, DOUBLE_TAP);
  if (!value || form.matches("[data-stepwise]")) return;
  // A name or a switch that stays on the screen would be taken back by a second tap.
  const again = findAll("button[data-seat], [aria-pressed]").find((each) => each.value === value);
  if (!moved) rest(again, time + DOUBLE_TAP - Date.now());
  else if (value.startsWith("pick:")) rest(again, SAME_PICK);
});
