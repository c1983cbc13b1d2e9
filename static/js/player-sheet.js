// Fills in the sheet behind a name, from that name's button.
import { afterDraw, find } from "./page.js";
import { onOpen } from "./sheets.js";

let number;

function draw() {
  const sheet = find("#player");
  const seat = find(`[data-open="player"][data-number="${number}"]`);
  if (!sheet || !seat) return sheet?.close();
  const facts = seat.dataset.facts.split(" ");
  sheet.querySelector("h2").textContent = seat.dataset.seat;
  for (const each of sheet.querySelectorAll("[data-verb]")) each.value = `${each.dataset.verb}:${number - 1}`;
  for (const each of sheet.querySelectorAll("[data-if]")) each.hidden = !facts.includes(each.dataset.if);
  for (const each of sheet.querySelectorAll("[data-unless]"))
    each.hidden = facts.includes(each.dataset.unless);
  for (const note of sheet.querySelectorAll("textarea")) note.defaultValue = seat.dataset[note.dataset.holds];
}

onOpen(({ dataset }) => {
  if (dataset.open !== "player") return;
  number = dataset.number;
  draw();
});
afterDraw(draw);
