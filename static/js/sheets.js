// Opens and closes sheets. However one is closed, all that was edited in it is saved, or it opens again.
import { isSettling, settle } from "./double-tap.js";
import { isEdited, unsaved } from "./forms.js";
import { placeNotice } from "./notices.js";
import { beforeDraw, find, findAll, listen, signal } from "./page.js";
import { inTurn, onWait } from "./queue.js";
import { onSend, tap } from "./taps.js";

// Given the button that opens a sheet, before the sheet is reset and shown.
export const onOpen = signal();

function fold(within, selector) {
  for (const each of findAll(selector, within)) each.open = false;
}

function reset(sheet) {
  fold(sheet, "form details");
  for (const form of findAll("form", sheet)) form.reset();
}

function show(sheet) {
  if (!sheet.open) sheet.showModal();
  placeNotice();
  settle();
}

function close(sheet) {
  if (!sheet?.open) return;
  sheet.close();
  settle();
}

// A tap on its way may be refused, and what was typed is then still needed.
const isNeeded = (sheet) => unsaved(sheet).length || sheet.contains(tap?.form) || find("[aria-busy]", sheet);

const reveal = (section) => section.scrollIntoView({ block: "nearest" });

function closed({ target: sheet }) {
  placeNotice();
  if (sheet.open) return;
  fold(sheet, ".private");
  if (!isEdited(sheet) || !isNeeded(sheet)) return reset(sheet);
  inTurn({
    within: sheet,
    go: () => sheet.open || reset(sheet),
    stopped: () => sheet.isConnected && isEdited(sheet) && show(sheet),
  });
}

listen("close", closed, true);
// A list that unfolds at a sheet's foot would open below the screen's edge.
listen("toggle", ({ target }) => target.matches("dialog details[open]") && reveal(target), true);
listen("click", ({ target }) => {
  if (target.closest("[data-close]") || (target.matches("dialog") && !isSettling())) {
    close(target.closest("dialog"));
  }
  const opener = target.closest("[data-open]");
  const sheet = opener && document.getElementById(opener.dataset.open);
  if (!sheet) return;
  onOpen.fire(opener);
  if (!isNeeded(sheet)) reset(sheet);
  show(sheet);
});

onSend(({ button }) => close(button.closest("dialog")));
onWait((button) => close(button.closest("dialog")));

// A sheet belongs to its step: an open "are you sure" must not come to mean something else.
beforeDraw((newScreen) => {
  if (!newScreen) return;
  findAll("dialog").forEach(close);
  fold(document, "details.private");
});
