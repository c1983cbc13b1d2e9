// Shows the pages of a TV's report in turn. A click or an arrow key turns them at once.
import { findAll, listen, onDraw } from "./page.js";

const READING_TIME = 12000;
let shown = 0;
let timer;

function show(step) {
  const slides = findAll(".slides > *");
  shown = slides.length && (shown + step + slides.length) % slides.length;
  slides.forEach((slide, index) => slide.classList.toggle("waiting", index !== shown));
  clearTimeout(timer);
  if (slides.length < 2) return;
  slides[0].parentNode.dataset.page = `${shown + 1}/${slides.length}`;
  timer = setTimeout(show, READING_TIME, 1);
}

listen("click", ({ target }) => target.closest(".slides") && show(1));
listen("keydown", ({ key }) => show({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0));
onDraw(() => show(0));
