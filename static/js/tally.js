// Counts a show of hands in the page. The taps survive a reload or a closed tab, and Next sends them once.
import { find, findAll, listen, onDraw, root, stored } from "./page.js";
import { state } from "./taps.js";

const form = () => find("[data-tally]");
const place = () => find("[data-table][data-moment]")?.dataset;
const counts = {};
const kept = () => (counts[place().table] ??= stored(`tally ${place().table}`));

function load() {
  const { moment, taps } = kept().read() ?? {};
  if (moment === place().moment) return taps;
  // A count ends with its step, so a vote to which Undo returns opens fresh.
  kept().write(null);
  return [];
}

function draw() {
  const taps = place() && load();
  if (!form()) return;
  const { dataset, elements } = form();
  const seats = findAll("[data-vote]");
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
  const names = fits ? new Intl.ListFormat(root.lang).format(tied) : dataset.many;
  const outcome = top.length > 1 ? dataset.tie : top.length ? dataset.one : dataset.none;
  find("[data-outcome]").textContent = outcome.replace("{names}", () => names);
  const total = taps.length < dataset.most ? dataset.total : dataset.full;
  find("[data-total]:not(form)").textContent = taps.length ? total.replace("{count}", taps.length) : "";
}

listen("click", ({ target }) => {
  const button = target.closest("[data-vote], [data-minus], [data-clear]");
  if (!button || state !== "idle") return;
  const { vote, minus } = button.dataset;
  const taps = vote ? [...load(), vote] : minus === "" ? load().slice(0, -1) : [];
  kept().write({ moment: place().moment, taps: taps.slice(0, form().dataset.most) });
  draw();
});
onDraw(draw);
