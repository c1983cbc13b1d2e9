// Reads a card from a link's digits. See pocket/card_link.py, which writes them.
const LONGEST = 4000;
const OPENING_BRACKET = 0x5b;

export async function unpack(digits) {
  if (!/^\d+$/.test(digits) || digits.length > LONGEST) throw new Error("not a card");
  const hex = BigInt(digits).toString(16);
  const length = parseInt(hex.slice(-4), 16);
  const pairs = hex.slice(-4 - 2 * length, -4).match(/../g);
  const bytes = Uint8Array.from(pairs, (pair) => parseInt(pair, 16));
  if (bytes[0] === OPENING_BRACKET) return new Response(bytes).json();
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

// The first links held all their words, their emblem and their colours, and named no deal.
function fromFirstFormat([lang, name, colours, role, symbol, lines]) {
  const ofKind = (...kinds) => lines.filter(([kind]) => kinds.includes(kind)).map(([, words]) => words);
  const [title, text, goal] = ["title", "text", "aside"].map((kind) => ofKind(kind).join(" "));
  const emblem = symbol.replace("<symbol", "<svg").replace(/symbol>$/, "svg>");
  return { lang, name, colours, role, emblem, title, text, goal, notes: ofKind("note") };
}

const isFirstFormat = (card) => typeof card[1] === "string";

export const markOf = (card) => (isFirstFormat(card) ? null : card[2]);

// `bookIn` fetches what the keys stand for, in one language.
export async function readCard(card, bookIn) {
  if (isFirstFormat(card)) return fromFirstFormat(card);
  const [lang, minute, mark, name, design, ...lines] = card;
  const book = await bookIn(lang);
  const spelt = (entry, known) =>
    Array.isArray(entry) ? entry : Object.hasOwn(known, entry) && known[entry];
  const [game, role, emblem, title, text] = spelt(design, book.designs);
  // A line that this version has reworded is left out.
  const [goal, ...notes] = lines.map((line) => spelt(line, book.lines)[0] ?? "");
  const deal = { mark, time: new Date(minute * 60000) };
  return {
    lang,
    name,
    deal,
    game,
    role,
    emblem: String(book.emblems[emblem] ?? ""),
    title,
    text,
    goal,
    notes,
  };
}
