// Sends each tap until it lands. The server ignores one that it has already taken.
const root = document.documentElement;
const banner = document.getElementById("banner");
const PATIENCE = 5000;
let retryNow;

const tell = (type, text) => document.dispatchEvent(new CustomEvent(type, { detail: text }));

async function attempt(url, request) {
  const limit = new AbortController();
  // A file takes longer to send.
  setTimeout(() => limit.abort(), PATIENCE * (request.body instanceof FormData ? 6 : 1));
  // Read whole, since a reply cut off halfway counts as lost.
  const reply = await fetch(url, { ...request, signal: limit.signal });
  return new Response(reply.status === 204 ? null : await reply.blob(), reply);
}

async function insist(url, request) {
  for (let tries = 0; ; tries++) {
    const reply = await attempt(url, request).catch(() => {});
    const token = reply?.headers.get("X-CSRF");
    if (token && !request.renewed) {
      request.body.set("csrf", token);
      request.renewed = true;
      continue;
    }
    // Our own errors are one plain sentence. A proxy's are not for guests.
    const reason = reply?.headers.has("X-Reason") && (await reply.clone().text());
    if (reply?.status < 502) {
      tell("trouble", "");
      if (reason) tell("notice", reason);
      return reply;
    }
    tell("trouble", reason || banner.dataset[request.body ? "kept" : "offline"]);
    request.headers["X-Retry"] = "1";
    await new Promise((resume) => setTimeout((retryNow = resume), Math.min(500 * 2 ** tries, 3000)));
  }
}

document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  if (ctx.sourceElement.id !== "poll") ctx.fetch = insist;
  if (!ctx.request.submitter) return;
  root.toggleAttribute("data-busy", true);
  ctx.request.submitter.setAttribute("aria-busy", "true");
});

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  if (!ctx.request.submitter || ctx.hx?.redirect) return;
  root.removeAttribute("data-busy");
  ctx.request.submitter.removeAttribute("aria-busy");
});

for (const type of ["online", "visibilitychange"]) addEventListener(type, () => retryNow?.(), true);
