// Remembers this phone's own switches.
import { find, findAll, listen, onDraw, signal, stored } from "./page.js";

// After a switch is turned, and after every drawing of the page.
export const onSwitch = signal();
export const isOn = (name) => find(`[data-switch="${name}"]`)?.checked ?? stored(name).read();

function draw() {
  for (const box of findAll("[data-switch]"))
    box.checked = stored(box.dataset.switch).read() ?? box.defaultChecked;
  onSwitch.fire();
}

listen("change", ({ target }) => {
  if (!target.dataset.switch) return;
  stored(target.dataset.switch).write(target.checked);
  onSwitch.fire();
});
onDraw(draw);
