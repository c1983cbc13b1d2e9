// Requests over bad Wi-Fi. A reply counts only if it is whole, and the app's own: not a proxy's or a hotel's.
import { loadHead } from "./head.js";
import { notify, showTrouble, words } from "./notices.js";

export const PATIENCE = 5000;
export const nothing = () => new Response(null, { status: 204 });
// An empty reply can do no harm, and a quiet poll's is made without the app.
export const isOurs = (reply) => reply?.status === 204 || reply?.headers.has("X-Moderator");
let retryNow;

async function read(url, request) {
  const reply = await fetch(url, request);
  // No later try would get past a proxy's limit on size.
  if (reply.status === 413) return { reply: new Response(null, reply), reason: words.large };
  if (!isOurs(reply)) return {};
  const text = await reply.clone().text();
  await loadHead(text);
  return { reply, reason: reply.headers.has("X-Reason") && text };
}

// Gives the reply, if one came in time, and the reason for a failure, if the app gave one.
export function ask(url, request, patience) {
  const limit = new AbortController();
  return new Promise((resolve) => {
    function giveUp() {
      resolve({});
      limit.abort();
    }
    const timer = setTimeout(giveUp, patience);
    request.signal.addEventListener("abort", giveUp);
    read(url, { ...request, signal: limit.signal })
      .then(resolve, giveUp)
      .finally(() => clearTimeout(timer));
  });
}

// Asks until it is answered. The server ignores a tap that it has already taken.
export async function insist(url, request, onSilence) {
  // A file takes longer to send.
  const patience = PATIENCE * (request.body instanceof FormData ? 6 : 1);
  for (let tries = 0, renewed = false; ; tries++) {
    const { reply, reason } = await ask(url, request, patience);
    const token = reply?.headers.get("X-CSRF");
    if (token && !renewed) {
      request.body.set("csrf", token);
      renewed = true;
    } else if (reply?.status < 502) {
      showTrouble("");
      if (reason) notify(reason);
      return reply;
    } else {
      onSilence?.();
      showTrouble(reason || (request.body ? words.kept : words.offline));
      request.headers["X-Retry"] = "1";
      await new Promise((resume) => setTimeout((retryNow = resume), Math.min(500 * 2 ** tries, 3000)));
    }
  }
}

for (const type of ["online", "visibilitychange"])
  addEventListener(type, () => document.hidden || retryNow?.(), true);
