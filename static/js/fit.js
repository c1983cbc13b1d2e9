// Shrinks the type of a name or label until its longest word fits. A name too long for that gets more room.
import { find, findAll, listen, onDraw } from "./page.js";

const SMALLEST_LABEL = 9;
const SMALLEST_NAME = 11;
const NAME = ".seat > bdi";
// Tried in this order. Each gives its class to what holds a name that is still too long.
const MORE_ROOM = {
  cramped: ".ring",
  wide: ".names > li, .seats .seat",
  widest: ".names > li, .seats .seat",
};

// The size at which each label's longest word fits, or Infinity if it does already.
function fittingSizes(labels) {
  const widths = () => labels.map((label) => parseFloat(getComputedStyle(label).width));
  const room = widths();
  for (const label of labels) label.classList.add("unbroken");
  const sizes = widths().map((needed, index) => {
    const label = labels[index];
    const style = getComputedStyle(label);
    const edges =
      label.offsetWidth - label.clientWidth + parseFloat(style.paddingLeft) + parseFloat(style.paddingRight);
    const size = (parseFloat(style.fontSize) * (room[index] - edges) * 0.96) / (needed - edges);
    return needed > room[index] ? size : Infinity;
  });
  for (const label of labels) label.classList.remove("unbroken");
  return sizes;
}

function makeRoom(names) {
  // In bold, as at the start, so that no name moves when a player leaves.
  for (const name of names) name.classList.add("in-bold");
  for (const [mark, holder] of Object.entries(MORE_ROOM)) {
    const sizes = fittingSizes(names);
    const tooLong = names.filter((_name, index) => sizes[index] < SMALLEST_NAME);
    if (!tooLong.length) break;
    for (const name of tooLong) name.closest(holder)?.classList.add(mark);
  }
  for (const name of names) name.classList.remove("in-bold");
}

// A long line to say must end above the names.
function fitLine() {
  const [line, names] = [find(".hub > .say"), find(".ring .far")];
  if (!line) return;
  line.style.fontSize = "";
  if (getComputedStyle(line).position !== "absolute") return;
  const spills = () => line.offsetHeight > names.offsetTop - 4;
  let size = parseFloat(getComputedStyle(line).fontSize);
  while (spills() && --size >= SMALLEST_NAME) line.style.fontSize = `${size}px`;
}

export function fit() {
  const labels = findAll(`${NAME}, .seat > small, .fit`);
  for (const label of labels) label.style.fontSize = "";
  for (const [mark, holder] of Object.entries(MORE_ROOM)) {
    for (const each of findAll(holder)) each.classList.remove(mark);
  }
  makeRoom(findAll(NAME));
  fittingSizes(labels).forEach((size, index) => {
    const smallest = labels[index].matches(NAME) ? SMALLEST_NAME : SMALLEST_LABEL;
    if (size < Infinity) labels[index].style.fontSize = `${Math.max(smallest, size)}px`;
  });
  fitLine();
}

// A click may have opened a sheet.
listen("click", fit);
for (const type of ["resize", "toggle"]) addEventListener(type, fit, true);
onDraw(fit);
