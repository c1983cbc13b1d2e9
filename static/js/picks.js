// Confirms a pick at night once the server has it: the name glows, and the phone buzzes.
import { find, prefersStill } from "./page.js";
import { isOn } from "./switches.js";
import { onIdle, onSend } from "./taps.js";

const GLOW = { backgroundColor: ["var(--line)", "var(--line)", "var(--panel)"] };
let number;

onSend(({ button }) => (number = button.dataset.number));
onIdle(({ taken, value }) => {
  if (!taken || !/^(pick|link|record):/.test(value)) return;
  if (isOn("buzz")) navigator.vibrate?.(25);
  if (prefersStill()) return;
  find(`main .seat[data-number="${number}"]`)?.animate(GLOW, 900);
  find(".recap:not(:empty)")?.animate(GLOW, 900);
});
