// A hint stops once this phone has shown it on three days or nights.
import { find, findAll, stored } from "./page.js";
import { isOn, onSwitch } from "./switches.js";

const LEARNT_AFTER = 3;

function draw() {
  const place = find("[data-table][data-moment]")?.dataset;
  if (!place) return;
  const now = `${place.table} ${place.moment}`;
  for (const hint of findAll("[data-hint]")) {
    const times = stored(`hint ${hint.dataset.hint}`);
    const seen = new Set(times.read());
    if (seen.size < LEARNT_AFTER) times.write([...seen.add(now)]);
    hint.hidden = !seen.has(now) && !isOn("hints");
  }
}

onSwitch(draw);
draw();
