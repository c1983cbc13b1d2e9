// Shrinks a TV's scene until all of it shows.
import { fit as fitNames } from "./fit.js";
import { findAll, onDraw } from "./page.js";

const SMALLEST = 0.4;

function fit() {
  for (const scene of findAll(".stage .scene")) {
    const spills = () =>
      [...scene.children].some(
        (part) => part.offsetHeight > scene.clientHeight || part.scrollWidth > part.clientWidth + 1,
      );
    let size = 1;
    do scene.style.fontSize = `${size}rem`;
    while (spills() && (size -= 0.04) > SMALLEST);
  }
  fitNames();
}

addEventListener("resize", fit);
onDraw(fit);
