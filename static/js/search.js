// Narrows a list of buttons to those that hold every word typed, in their text or their other names.
import { find, findAll, listen, onDraw } from "./page.js";

const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

function narrow() {
  const field = find("[data-search]");
  if (!field) return;
  const words = plain(field.value).split(/\s+/);
  for (const button of findAll(`${field.dataset.search} button`)) {
    const text = plain(`${button.textContent} ${button.dataset.also}`);
    button.hidden = !words.every((word) => text.includes(word));
  }
}

listen("input", narrow);
onDraw(narrow);
