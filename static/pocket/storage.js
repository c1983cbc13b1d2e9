// Asks the browser to keep this phone's games, and shows the lines that are true of them.
import { find, findAll, onDraw } from "../js/page.js";

let asked;

onDraw(async () => {
  // Once there is a game to lose. A browser that refused before may agree by now.
  const worthAsking = Boolean(find("[data-ask-to-keep]"));
  const asking = worthAsking && !asked;
  asked = worthAsking;
  if (!find("[data-storage]")) return;
  const kept = await (asking ? navigator.storage?.persist?.() : navigator.storage?.persisted?.());
  // Only Safari has this property. It spares a home-screen app.
  const state = kept ? "kept" : navigator.standalone === false ? "expiring" : "unpromised";
  for (const line of findAll("[data-storage]")) line.hidden = line.dataset.storage !== state;
});
