// On a phone that goes round: once a card has been looked at, the next player's cover follows by itself.
import { onTurn } from "./card.js";
import { find, onNewScreen } from "./page.js";

// Anything shorter was a brush of the finger.
const LOOK = 500;
// Time enough to hold the card again.
const PAUSE = 2000;
let since, looked, timer;

onTurn((how) => {
  const button = find("[data-after-look]");
  clearTimeout(timer);
  looked ||= Date.now() - since >= LOOK;
  since = how && Date.now();
  button?.getAnimations().forEach((each) => each.cancel());
  if (!button || !looked || how) return;
  button.animate({ backgroundSize: ["0 4px", "100% 4px"] }, PAUSE);
  timer = setTimeout(() => button.click(), PAUSE);
});

onNewScreen(() => {
  clearTimeout(timer);
  since = looked = undefined;
});
