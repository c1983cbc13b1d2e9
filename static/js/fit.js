// Shrinks the type of a name or label until its longest word fits.
import { findAll, listen, onDraw } from "./page.js";

const SMALLEST = 9;

export function fit() {
  const labels = findAll(".seat > bdi, .seat > small, .fit");
  const widths = () => labels.map((label) => parseFloat(getComputedStyle(label).width));
  for (const label of labels) label.style.fontSize = "";
  const room = widths();
  for (const label of labels) label.classList.add("unbroken");
  const sizes = widths().map((needed, index) => {
    const style = getComputedStyle(labels[index]);
    const edges =
      labels[index].offsetWidth -
      labels[index].clientWidth +
      parseFloat(style.paddingLeft) +
      parseFloat(style.paddingRight);
    return (
      needed > room[index] && (parseFloat(style.fontSize) * (room[index] - edges) * 0.96) / (needed - edges)
    );
  });
  labels.forEach((label, index) => {
    label.classList.remove("unbroken");
    if (sizes[index]) label.style.fontSize = `${Math.max(SMALLEST, sizes[index])}px`;
  });
}

// A click may have opened a sheet.
listen("click", fit);
for (const type of ["resize", "toggle"]) addEventListener(type, fit, true);
onDraw(fit);
