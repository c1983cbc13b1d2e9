// Fills in the sheet behind a name, from that name's button.
let number;

function draw() {
  const sheet = document.getElementById("player");
  const seat = document.querySelector(`[data-open="player"][data-number="${number}"]`);
  if (!sheet || !seat) return sheet?.close();
  const facts = seat.dataset.facts.split(" ");
  sheet.querySelector("h2").textContent = seat.dataset.seat;
  for (const each of sheet.querySelectorAll("[data-verb]")) each.value = `${each.dataset.verb}:${number - 1}`;
  for (const each of sheet.querySelectorAll("[data-if]")) each.hidden = !facts.includes(each.dataset.if);
  for (const each of sheet.querySelectorAll("[data-unless]")) each.hidden = facts.includes(each.dataset.unless);
  for (const note of sheet.querySelectorAll("textarea")) note.defaultValue = seat.dataset.note;
}

// Before the sheet opens, since that resets its forms.
document.addEventListener("click", ({ target }) => {
  const seat = target.closest('[data-open="player"]');
  if (!seat) return;
  number = seat.dataset.number;
  draw();
}, true);
document.addEventListener("drawn", draw);
