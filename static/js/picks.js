// The leader's seats at night: who should be awake, and a glow and a buzz once the server has a pick.
import { onTurn } from "./card.js";
import { find, onDraw, prefersStill, root, stored } from "./page.js";
import { isOn } from "./switches.js";
import { onIdle, onSend } from "./taps.js";

const GLOW = { backgroundColor: ["var(--line)", "var(--line)", "var(--panel)"] };
const rolesSeenIn = stored("roles seen in");
let number;

onSend(({ button }) => (number = button.dataset.number));
onIdle(({ taken, value }) => {
  if (!taken || !/^(pick|link|record):/.test(value)) return;
  if (isOn("buzz")) navigator.vibrate?.(25);
  if (prefersStill()) return;
  find(`main .seat[data-number="${number}"]`)?.animate(GLOW, 900);
  find(".recap:not(:empty)")?.animate(GLOW, 900);
});

// The seats give roles away, so they are lit only for a leader who has asked to see the roles of this deal.
const deal = () => find(".peek")?.dataset.deal;
const light = () => root.toggleAttribute("data-roles-seen", Boolean(deal()) && rolesSeenIn.read() === deal());

onTurn((how) => {
  if (how && deal()) rolesSeenIn.write(deal());
  light();
});
onDraw(light);
