// Gives a page that is swapped in the styles and scripts that it would have if it were loaded whole.
import { afterDraw, beforeDraw, find, findAll, make } from "./page.js";

const buildIn = (html) => /data-build="(\w+)/.exec(html)?.[1];
const build = find("[data-build]")?.dataset.build;
const stylesOf = (head) => findAll("[rel=stylesheet]:not(#styles)", head);
let outdated, incomplete;

// Nothing for a part of a page, and for a page of another build, whose scripts must not meet these.
function headIn(html) {
  outdated ||= build && (buildIn(html) ?? build) !== build;
  const head = !outdated && /^\s*<head>[^]*?<\/head>/.exec(html)?.[0];
  return head && new DOMParser().parseFromString(head, "text/html").head;
}

// A new stylesheet is put in its place at once, and takes effect with its page.
function addStyles(head) {
  let previous = find("#styles");
  return stylesOf(head).map(({ href }) => {
    const present = stylesOf(document.head).find((link) => link.href === href);
    const link = present ?? make("link", { rel: "stylesheet", href, media: "not all" });
    if (!present) previous.after(link);
    previous = link;
    return link.sheet || new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
  });
}

export async function loadHead(html) {
  const head = headIn(html);
  if (!head) return;
  // A browser never asks again for a script that it failed to get.
  if (incomplete) location.reload();
  const scripts = findAll("script", head).map((script) => import(script.src));
  await Promise.all([...addStyles(head), ...scripts]).catch((error) => {
    incomplete = true;
    throw error;
  });
}

beforeDraw((_newScreen, html) => {
  const head = headIn(html);
  if (!head) return;
  const wanted = stylesOf(head).map((link) => link.href);
  for (const link of stylesOf(document.head)) link.media = wanted.includes(link.href) ? "all" : "not all";
});
afterDraw(() => outdated && location.reload());
