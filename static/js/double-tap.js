// Gives a moment to see a new step before it takes taps.
const DOUBLE_TAP = 350;
const SAME_PICK = 1200;
const timers = {};
let picked;

function rest(element, name, time) {
  element.toggleAttribute(name, true);
  clearTimeout(timers[name]);
  timers[name] = setTimeout(() => document.querySelector(`[${name}]`)?.removeAttribute(name), time);
}

document.addEventListener("click", ({ target }) => (picked = target.closest('[value^="pick:"]')?.value));
document.addEventListener("step", () => {
  rest(document.documentElement, "data-settling", DOUBLE_TAP);
  // Nobody wakes and points this fast, so the same name again is a slip.
  const again = picked && document.querySelector(`[value="${picked}"]`);
  if (again) rest(again, "data-resting", SAME_PICK);
});
