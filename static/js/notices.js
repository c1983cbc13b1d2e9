// Messages: trouble with the connection, while it lasts, and a notice, until it is closed or the next tap.
import { find, listen, make } from "./page.js";

const banner = find("#banner");
export const words = banner.dataset;
let notice;

export function showTrouble(text) {
  if (banner.textContent !== text) banner.textContent = text;
}

// Under an open sheet it could be neither read nor closed.
export function placeNotice() {
  const parent = find("dialog[open]") ?? document.body;
  if (notice && notice.parentNode !== parent) parent.append(notice);
}

export function setNotice(element) {
  notice?.remove();
  notice = element;
  placeNotice();
}

export function notify(text) {
  const element = make("p", { className: "notice", textContent: text });
  element.setAttribute("role", "alert");
  setNotice(element);
}

listen("click", ({ target }) => {
  if (notice?.contains(target)) setNotice(null);
  target.closest(".notice")?.remove();
});
