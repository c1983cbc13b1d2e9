// The files that this phone keeps. The kept copy of the shell's page names them all, so replacing
// that one page is what takes an update, whole or not at all.
export const scope = new URL(".", location).href;
// Where an update's page lies, and is tried out, until it has started.
export const NEXT = `${scope}next`;

export class Unreachable extends Error {}

const cache = () => caches.open(scope);
const htmlReply = (html) => new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
const hex = (buffer) =>
  Array.from(new Uint8Array(buffer), (byte) => byte.toString(16).padStart(2, "0")).join("");

export const releaseOf = (page) => JSON.parse(page.getElementById("release").textContent);
const releaseIn = (html) => releaseOf(new DOMParser().parseFromString(html, "text/html"));
const same = (a, b) => a.build === b.build;
const keptPage = async (url) => (await (await cache()).match(url))?.text();

async function download(url, arrived = () => {}) {
  try {
    const reply = await fetch(url, { cache: "no-cache", headers: { "X-Download": "1" } });
    if (!reply.ok) throw new Error(`${url}: ${reply.status}`);
    const [reader, chunks] = [reply.body.getReader(), []];
    for (let chunk; (chunk = (await reader.read()).value); chunks.push(chunk)) arrived(chunk.length);
    return new Blob(chunks);
  } catch (error) {
    throw new Unreachable(error.message);
  }
}

async function keep(file, arrived) {
  let body = await download(scope + (file.packed ?? file.url), arrived);
  if (hex(await crypto.subtle.digest("SHA-256", await body.arrayBuffer())) !== file.sha256) {
    throw new Unreachable(`${file.url}: SHA-256`);
  }
  if (file.packed)
    body = await new Response(body.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
  // In a browser that is too old, Pyodide itself would only hang.
  if (file.type === "application/wasm" && !WebAssembly.validate(await body.arrayBuffer()))
    throw new WebAssembly.CompileError();
  await (await cache()).put(scope + file.url, new Response(body, { headers: { "Content-Type": file.type } }));
}

// Fetches whatever this phone lacks of a release.
export async function complete(release, progress = () => {}) {
  const have = new Set((await (await cache()).keys()).map(({ url }) => url));
  const missing = release.files.filter(({ url }) => !have.has(scope + url));
  const total = missing.reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  const results = await Promise.allSettled(
    missing.map((file) => keep(file, (bytes) => progress((done += bytes), total))),
  );
  const failure = results.find(({ reason }) => reason);
  if (failure) throw failure.reason;
}

// Which release is in use: "this", "another", or "none" before the first visit has ended.
export async function inUse(release) {
  const html = await keptPage(scope);
  return !html ? "none" : same(releaseIn(html), release) ? "this" : "another";
}

export async function use(html) {
  await (await cache()).put(scope, htmlReply(html));
}

// Downloads the host's release beside the one in use, and drops the files that neither needs.
export async function fetchUpdate(release) {
  const html = await (await download(scope)).text();
  const offered = releaseIn(html);
  const kept = await cache();
  const needed = new Set([
    scope,
    NEXT,
    ...[...release.files, ...offered.files].map(({ url }) => scope + url),
  ]);
  const waiting = await keptPage(NEXT);
  if (waiting && (same(offered, release) || !same(releaseIn(waiting), offered))) await kept.delete(NEXT);
  for (const { url } of await kept.keys()) if (!needed.has(url)) await kept.delete(url);
  if (same(offered, release)) return;
  await complete(offered);
  await kept.put(NEXT, htmlReply(html));
}

// The build of an update that is here whole, if there is one.
export async function update(release) {
  const html = await keptPage(NEXT);
  return html && !same(releaseIn(html), release) ? releaseIn(html).build : undefined;
}
