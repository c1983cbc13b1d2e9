// Draws the card that the link's fragment holds. Anyone can forge one, so nothing in it becomes markup.
import "../js/card.js";
import { find, findAll, listen, make, root, stored } from "../js/page.js";
import { markOf, readCard, unpack } from "./link.js";

const { words, books, themes } = JSON.parse(find("#known").textContent);
const lastScanned = stored("deal");
let shownDeal;

class Unreachable extends Error {}

const spoken = (...wanted) =>
  wanted.map((tag) => String(tag).slice(0, 2)).find((code) => Object.hasOwn(words, code)) ?? "en";

function speak(...wanted) {
  root.lang = spoken(...wanted);
  for (const each of findAll("[data-word]")) each.textContent = words[root.lang][each.dataset.word];
}

async function bookIn(lang) {
  try {
    return await (await fetch(books[spoken(lang)])).json();
  } catch {
    throw new Unreachable();
  }
}

async function paint({ game, colours = [] }) {
  ["--card", null, "--card-line", "--card-mark"].forEach((use, index) => {
    if (use) root.style.setProperty(use, /^[0-9a-f]{6}$/.test(colours[index]) ? `#${colours[index]}` : "");
  });
  find("#theme")?.remove();
  if (!Object.hasOwn(themes, game)) return;
  const theme = document.head.appendChild(
    make("link", { id: "theme", rel: "stylesheet", href: themes[game] }),
  );
  await new Promise((done) => (theme.onload = theme.onerror = done));
}

// As an image, a drawing can run nothing and fetch nothing.
function emblemOf(drawing) {
  const colour = getComputedStyle(root).getPropertyValue("--card-mark");
  const pen =
    'fill="none" stroke="currentColor" stroke-width=".9" stroke-linecap="round" stroke-linejoin="round"';
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" color="${colour}" ${pen}>${drawing}</svg>`;
  return make("img", { className: "icon", alt: "", src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
}

function drawFace({ role, emblem, title, text, goal, notes }) {
  const line = (textContent, className = "") => make("p", { textContent, className });
  const [face, foot] = [find("#face"), make("div", { className: "notes" })];
  foot.append(...notes.map((note) => line(note)));
  face.replaceChildren(make("h2", { textContent: title }), line(text), line(goal, "goal"), foot);
  if (emblem) face.prepend(emblemOf(emblem));
  face.dataset.role = role;
}

// Outside the face, so that the leader can check it without seeing the card.
function drawDeal(deal) {
  const time = deal?.time.toLocaleString(root.lang, { dateStyle: "medium", timeStyle: "short" });
  const label = words[root.lang].deal.replace("{mark}", () => deal?.mark);
  find("#deal").textContent = deal ? `${label} · ${time}` : words[root.lang].undated;
  shownDeal = deal?.mark ?? null;
  warnIfReplaced();
}

function warnIfReplaced() {
  find("#replaced").hidden = find("#card").hidden || lastScanned.read() === shownDeal;
}

async function show() {
  // The tab's own history entry keeps the card through a reload, where no address bar shows it.
  const scanned = location.hash.slice(1);
  const digits = scanned || history.state || "";
  history.replaceState(digits, "", location.pathname);
  const setShown = (shown) => findAll("#card, #keep, #deal").forEach((each) => (each.hidden = !shown));
  setShown(false);
  find("#missing").hidden = find("#replaced").hidden = true;
  try {
    const packed = await unpack(digits);
    // Before anything is fetched, since a reload on bad Wi-Fi no longer knows that it was a scan.
    if (scanned) lastScanned.write(markOf(packed));
    const card = await readCard(packed, bookIn);
    await paint(card);
    drawFace(card);
    speak(card.lang);
    find("#name").textContent = card.name;
    setShown(true);
    drawDeal(card.deal);
  } catch (error) {
    setShown(false);
    const cause =
      error instanceof Unreachable ? "offline" : error instanceof ReferenceError ? "old" : "missing";
    find("#missing").dataset.word = cause;
    find("#missing").hidden = false;
    find("#name").textContent = "";
    speak(...navigator.languages);
  }
}

addEventListener("popstate", show);
addEventListener("storage", warnIfReplaced);
listen("visibilitychange", warnIfReplaced);
show();
