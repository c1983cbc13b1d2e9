// Keeps a tap on this phone until it is answered. If its page or tab dies first, the next page sends it.
import { notify, words } from "./notices.js";
import { find, make, stored } from "./page.js";
import { hasWaitingTaps, onWait } from "./queue.js";
import { onAnswer, onSend } from "./taps.js";

// One origin may hold several copies of the app.
const kept = stored(`tap ${import.meta.url.split("/static/")[0]}`);
// Any later, it would surprise whoever made it.
const LONGEST = 3 * 3600 * 1000;
const PRIVATE = ["pin", "key", "code"];
let resent;

onSend(({ form, request: { action, body }, time }) => {
  if (form === resent?.form) return;
  // Only a stamped tap is safe to send late, and neither a file nor what opens a lock is ever stored.
  const safe = body?.has("at") && !(body instanceof FormData) && !PRIVATE.some((name) => body.get(name));
  const fields = safe && [...body].filter(([name]) => name !== "csrf");
  kept.write({ action, fields, time, page: location.pathname, unsent: !safe || hasWaitingTaps() });
});

onWait(() => hasWaitingTaps() && kept.write({ time: Date.now(), ...kept.read(), unsent: true }));

onAnswer(({ form }, text, ignore) => {
  // A reply with no page leads to another address, where the taps that were waiting mean nothing.
  kept.write(!text && hasWaitingTaps() ? { time: Date.now(), unsent: true } : null);
  if (form !== resent?.form) return;
  form.remove();
  if (resent.page === location.pathname) return;
  // The reply is another page's. Only its refusal belongs here.
  ignore();
  const refusal = find(".notice p", new DOMParser().parseFromString(text, "text/html"));
  if (refusal) notify(refusal.textContent);
});

function resend({ action, fields, page }) {
  const form = document.body.appendChild(make("form", { hidden: true }));
  form.setAttribute("hx-post", action);
  form.setAttribute("hx-headers", '{"X-Retry":1}');
  form.append(
    ...fields.map(([name, value]) => make("input", { type: "hidden", name, value })),
    make("button"),
  );
  resent = { form, page };
  window.htmx.process(form);
  form.lastChild.click();
}

// Only when every script is listening.
addEventListener("DOMContentLoaded", () => {
  const last = kept.read();
  const recent = Date.now() - last?.time < LONGEST;
  kept.write(recent && last.fields ? { ...last, unsent: false } : null);
  if (recent && last.fields) resend(last);
  if (recent && last.unsent) notify(words.lost);
});
