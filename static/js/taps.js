// The life of a tap. There is one at a time, and only this file changes its state:
//
//   idle -> sending -> idle      the reply is drawn
//           sending -> stuck     no reply yet: it is sent again until there is one
//           sending -> leaving   the reply is another address
import { insist } from "./connection.js";
import { placeNotice, setNotice } from "./notices.js";
import { find, findAll, listen, root, signal } from "./page.js";

export let state = "idle";
// Its button, form, request, meaning and time. Once it is answered, also its status and whether it was taken.
export let tap = null;

export const onSend = signal();
// Before the reply is drawn. A listener is also given the reply's text, and a function that keeps it undrawn.
export const onAnswer = signal();
export const onIdle = signal();

// A morph reuses elements, so a button is known by what it would send.
export function meaningOf({ id, value, form }) {
  // Such a form's buttons build on the last tap, as + does, so their values move on.
  if (id && "stepwise" in form.dataset) return id;
  const hidden = findAll("[type=hidden]:not([name=at])", form).map((field) => field.value);
  return [id, value, form.getAttribute("action"), hidden].join();
}

function enter(next) {
  state = next;
  root.toggleAttribute("data-busy", state !== "idle");
  if (state === "idle") tap.button.removeAttribute("aria-busy");
  else tap.button.setAttribute("aria-busy", "true");
}

listen("htmx:before:request", ({ detail: { ctx } }) => {
  const { request } = ctx;
  const { submitter: button, form } = request;
  if (ctx.sourceElement.id === "poll") return;
  ctx.fetch = (url) => insist(url, request, () => button && enter("stuck"));
  if (!button) return;
  tap = { button, form, request, meaning: meaningOf(button), value: button.value, time: Date.now() };
  enter("sending");
  setNotice(null);
  onSend.fire(tap);
});

listen("htmx:after:request", (event) => {
  const { ctx } = event.detail;
  if (ctx.request !== tap?.request) return;
  tap.status = ctx.response.status;
  tap.taken = tap.status < 300;
  onAnswer.fire(tap, ctx.text, () => {
    event.preventDefault();
    ctx.hx = {};
  });
});

listen("htmx:finally:request", ({ detail: { ctx } }) => {
  if (ctx.request !== tap?.request) return placeNotice();
  if (ctx.hx?.redirect) return enter("leaving");
  // Taken out of the page, where the next news would wipe it unread.
  const refusal = find("#page > .notice");
  if (refusal) setNotice(refusal);
  placeNotice();
  // htmx takes no other tap until this event is over.
  queueMicrotask(() => {
    const ended = tap;
    enter("idle");
    tap = null;
    onIdle.fire(ended);
  });
});
