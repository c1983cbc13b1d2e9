// Remembers this phone's own switches, and announces "switched" when they are drawn.
function draw() {
  for (const box of document.querySelectorAll("[data-switch]")) {
    box.checked = (localStorage.getItem(box.dataset.switch) ?? String(box.defaultChecked)) === "true";
  }
  document.dispatchEvent(new Event("switched"));
}

document.addEventListener("change", ({ target }) => {
  if (!target.dataset.switch) return;
  localStorage.setItem(target.dataset.switch, target.checked);
  draw();
});
document.addEventListener("drawn", draw);
draw();
