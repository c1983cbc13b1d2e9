// A hint stops once this phone has shown it on three days or nights.
const LEARNT_AFTER = 3;

function draw() {
  const place = document.querySelector("[data-table][data-moment]")?.dataset;
  if (!place) return;
  const now = `${place.table} ${place.moment}`;
  for (const hint of document.querySelectorAll("[data-hint]")) {
    const key = `hint ${hint.dataset.hint}`;
    const seen = new Set(JSON.parse(localStorage.getItem(key) ?? "[]"));
    if (seen.size < LEARNT_AFTER) localStorage.setItem(key, JSON.stringify([...seen.add(now)]));
    hint.hidden = !seen.has(now) && localStorage.getItem("hints") !== "true";
  }
}

for (const type of ["drawn", "switched"]) document.addEventListener(type, draw);
draw();
