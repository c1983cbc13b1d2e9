// Draws the card that the link's fragment holds. Anyone can forge one, so nothing in it becomes markup.
import "../js/card.js";
import { make, root } from "../js/page.js";

const part = (id) => document.getElementById(id);
const languages = JSON.parse(part("words").textContent);
const LONGEST = 4000;

async function read(digits) {
  if (!/^\d+$/.test(digits) || digits.length > LONGEST) throw new Error("not a card");
  const hex = BigInt(digits).toString(16);
  const length = parseInt(hex.slice(-4), 16);
  const pairs = hex.slice(-4 - 2 * length, -4).match(/../g);
  const packed = new Blob([Uint8Array.from(pairs, (pair) => parseInt(pair, 16))]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

function speak(...wanted) {
  root.lang =
    wanted.map((tag) => String(tag).slice(0, 2)).find((code) => Object.keys(languages).includes(code)) ??
    "en";
  for (const each of document.querySelectorAll("[data-word]"))
    each.textContent = languages[root.lang][each.dataset.word];
}

// As an image, a drawing can run nothing and fetch nothing.
function emblemOf(symbol) {
  const colour = getComputedStyle(root).getPropertyValue("--card-mark");
  const pen = `color="${colour}" fill="none" stroke="currentColor" stroke-width=".9" stroke-linecap="round" stroke-linejoin="round"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${pen}>${symbol.replace("<symbol", "<symbol id='it'")}<use href="#it"/></svg>`;
  return make("img", { alt: "", src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
}

function draw([lang, name, colours, role, emblem, lines]) {
  ["ground", "ink", "line", "mark"].forEach((use, index) => {
    root.style.setProperty(`--card-${use}`, /^[0-9a-f]{6}$/.test(colours[index]) ? `#${colours[index]}` : "");
  });
  const notes = make("div", { className: "notes" });
  const face = part("face");
  face.replaceChildren(...(emblem ? [emblemOf(emblem)] : []));
  for (const [kind, textContent] of lines) {
    const line = make(kind === "title" ? "h2" : "p", {
      textContent,
      className: kind === "aside" ? kind : "",
    });
    (kind === "note" ? notes : face).append(line);
  }
  face.append(notes);
  face.dataset.role = role;
  part("name").textContent = name;
  speak(lang);
}

async function show() {
  // The tab's own history entry keeps the card through a reload, where no address bar shows it.
  const digits = location.hash.slice(1) || history.state || "";
  history.replaceState(digits, "", location.pathname);
  const drawn = await read(digits)
    .then(draw)
    .then(
      () => true,
      () => false,
    );
  for (const id of ["card", "keep"]) part(id).hidden = !drawn;
  part("missing").hidden = drawn;
  if (drawn) return;
  part("name").textContent = "";
  part("missing").dataset.word = globalThis.DecompressionStream ? "missing" : "old";
  speak(...navigator.languages);
}

addEventListener("popstate", show);
show();
