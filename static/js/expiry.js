// Has the page drawn again when its code runs out.
import { find, onDraw } from "./page.js";
import { redraw } from "./poll.js";

let end;

onDraw(() => (end = Date.now() + Number(find("[data-expires-in]")?.dataset.expiresIn)));
setInterval(() => {
  if (!(Date.now() > end)) return;
  end = undefined;
  redraw();
}, 1000);
