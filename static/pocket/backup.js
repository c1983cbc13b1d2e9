// Says whether the browser has promised to keep this phone's data.
import { afterDraw, findAll } from "../js/page.js";

async function draw(asking) {
  const kept = Boolean(await asking);
  for (const line of findAll("[data-kept]")) line.hidden = line.dataset.kept !== String(kept);
}

afterDraw(() => draw(navigator.storage?.persisted?.()));
draw(navigator.storage?.persist?.());
