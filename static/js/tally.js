// Counts a show of hands in the page. The taps survive a reload, and Next sends them once.
const form = () => document.querySelector("[data-tally]");
const place = () => document.querySelector("[data-table][data-moment]")?.dataset;
const key = () => `tally ${place().table}`;

function load() {
  const { moment, taps } = JSON.parse(sessionStorage.getItem(key()) ?? "{}");
  if (moment === place().moment) return taps;
  // A count ends with its step, so a vote to which Undo returns opens fresh.
  sessionStorage.removeItem(key());
  return [];
}

function draw() {
  const taps = place() && load();
  if (!form()) return;
  const { dataset, elements } = form();
  const seats = [...document.querySelectorAll("[data-vote]")];
  const count = (seat) => taps.filter((tap) => tap === seat.dataset.vote).length;
  const most = Math.max(1, ...seats.map(count));
  const top = seats.filter((seat) => count(seat) === most);
  for (const seat of seats) {
    seat.querySelector(".count").textContent = count(seat) || "";
    seat.classList.toggle("lit", top.includes(seat));
  }
  elements.votes.value = taps.join(" ");
  const tied = top.map((seat) => seat.dataset.seat);
  const fits = tied.length === 1 || tied.join(", ").length <= dataset.room;
  const names = fits ? new Intl.ListFormat(document.documentElement.lang).format(tied) : dataset.many;
  const outcome = top.length > 1 ? dataset.tie : top.length ? dataset.one : dataset.none;
  document.querySelector("[data-outcome]").textContent = outcome.replace("{names}", () => names);
  const total = taps.length < dataset.most ? dataset.total : dataset.full;
  document.querySelector("[data-total]:not(form)").textContent = taps.length ? total.replace("{count}", taps.length) : "";
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-vote], [data-minus], [data-clear]");
  if (!button || document.documentElement.hasAttribute("data-busy")) return;
  const { vote, minus } = button.dataset;
  const taps = vote ? [...load(), vote] : minus === "" ? load().slice(0, -1) : [];
  sessionStorage.setItem(key(), JSON.stringify({ moment: place().moment, taps: taps.slice(0, form().dataset.most) }));
  draw();
});
document.addEventListener("drawn", draw);
draw();
