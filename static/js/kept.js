// Carries an unanswered tap to this tab's next page. It is in storage only while no page is showing.
const banner = document.getElementById("banner");
const tell = (text) => document.dispatchEvent(new CustomEvent("notice", { detail: text }));
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
let tap, resent;

function store() {
  const unsent = "queued" in document.documentElement.dataset;
  if (tap || unsent) sessionStorage.setItem("tap", JSON.stringify({ unsent, ...tap }));
}

function resend({ action, fields, page, unsent }) {
  if (fields) {
    const form = document.body.appendChild(make("form", { hidden: true }));
    form.setAttribute("hx-post", action);
    form.setAttribute("hx-headers", '{"X-Retry":1}');
    form.append(...fields.map(([name, value]) => make("input", { type: "hidden", name, value })), make("button"));
    resent = { form, page };
    window.htmx.process(form);
    form.lastChild.click();
  }
  if (unsent) tell(banner.dataset.lost);
}

document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  const { submitter, form, action, body } = ctx.request;
  if (!submitter) return;
  // Only a stamped tap is safe to send late, and neither a file nor what opens a lock is ever stored.
  const safe = body?.has("at") && !(body instanceof FormData) && !["pin", "key", "code"].some((name) => body.get(name));
  tap = safe ? { action, fields: [...body], page: form === resent?.form ? resent.page : location.pathname } : { unsent: true };
});

document.addEventListener("htmx:after:request", (event) => {
  const { request, text } = event.detail.ctx;
  if (!request.submitter) return;
  tap = null;
  sessionStorage.removeItem("tap");
  if (request.form !== resent?.form) return;
  request.form.remove();
  if (resent.page === location.pathname) return;
  // The reply is another page's. Only its refusal belongs here.
  event.preventDefault();
  event.detail.ctx.hx = {};
  const refusal = new DOMParser().parseFromString(text, "text/html").querySelector(".notice p");
  if (refusal) tell(refusal.textContent);
});

document.addEventListener("visibilitychange", () => (document.hidden ? store() : tap && sessionStorage.removeItem("tap")));
addEventListener("pagehide", () => {
  store();
  tap = null;
});

const kept = sessionStorage.getItem("tap");
sessionStorage.removeItem("tap");
if (kept) resend(JSON.parse(kept));
