// Puts taps in order: each waits for the one on its way, and for edited forms with data-save to be saved.
const root = document.documentElement;
const banner = document.getElementById("banner");
const DOUBLE_TAP = 350;
const waiting = [];
let sent, refused, pressing;

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const screenNow = () => document.querySelector("main").dataset.screen;
const edited = (within) => all("[data-save]", within).filter(({ form }) => form.matches("[hx-post][data-edited]"));
const unsaved = (within) => edited(within).filter(({ form }) => form !== sent?.form);

// A morph reuses elements, so a button is known by what it would send.
function meaning({ id, value, form }) {
  // Such a form's buttons build on the last tap, as + does, so their values move on.
  if (id && "stepwise" in form.dataset) return id;
  const hidden = all("[type=hidden]:not([name=at])", form).map((field) => field.value);
  return [id, value, form.getAttribute("action"), hidden].join();
}

function press(button) {
  pressing = true;
  button.click();
  pressing = false;
  return true;
}

function save(button) {
  const { form } = button;
  if (form === refused && confirm(banner.dataset.discard)) return form.reset(), true;
  for (const fold of all("details")) fold.open ||= fold.contains(form);
  if (form !== refused) press(button);
  if (!sent) (refused = form).scrollIntoView({ block: "center" });
  return sent;
}

function send({ means, screen, slip }) {
  const button = screen === screenNow() && all("button:enabled").find((each) => each.form && meaning(each) === means);
  if (button) return press(button);
  if (!slip) document.dispatchEvent(new CustomEvent("notice", { detail: banner.dataset.missed }));
  return slip;
}

// A hidden save button only stands in for its form's own buttons.
const saveBefore = ({ sheet, button, means }) =>
  unsaved(sheet).find((each) => (each.hidden ? each.form !== button?.form : meaning(each) !== means));

function goOn(taken = true) {
  while (taken && !sent && waiting.length) {
    const [tap] = waiting;
    const first = saveBefore(tap);
    if (first) taken = save(first);
    else if (waiting.shift().means) taken = send(tap);
    else if (tap.sheet) tap.sheet.close();
    else location.assign(tap.href);
  }
  if (!taken) for (const { button } of waiting.splice(0)) button?.removeAttribute("aria-busy");
  // A repeat of the tap that leaves this page is no loss.
  root.toggleAttribute("data-queued", waiting.some(({ means }) => means && !(sent.leaving && means === sent.means)));
}

function hold(event) {
  const { target } = event;
  const button = target.closest("button");
  const href = target.closest("a:not([download])")?.href;
  const stuck = sent && banner.textContent;
  if (button?.form && button.type === "submit") {
    const tap = { button, means: meaning(button), screen: screenNow() };
    if (pressing || !(sent || saveBefore(tap))) return;
    const again = tap.means === sent?.means;
    const { dataset } = button.form;
    // Tapping again from impatience asks for nothing new.
    if (!again || "stepwise" in dataset || !(stuck || "edited" in dataset)) {
      waiting.push({ ...tap, slip: again && Date.now() - sent.at < DOUBLE_TAP });
      if (sent) button.setAttribute("aria-busy", "true");
      if (!unsaved().length) button.closest("dialog")?.close();
    }
  } else if (href) {
    if (stuck || sent?.leaving || !(waiting.length || edited().length)) return;
    waiting.push({ href });
  } else {
    const sheet = (target.matches("dialog") || target.closest("[data-close]")) && target.closest("dialog");
    if (!sheet || !unsaved(sheet).length) return;
    waiting.push({ sheet });
  }
  event.preventDefault();
  event.stopPropagation();
  goOn();
}

for (const type of ["click", "cancel"]) document.addEventListener(type, hold, true);
document.addEventListener("input", ({ target }) => target.form === refused && (refused = null));
addEventListener("beforeunload", (event) => !sent?.leaving && unsaved().length && event.preventDefault());

document.addEventListener("htmx:before:request", ({ detail: { ctx: { request } } }) => {
  if (request.submitter) sent = { form: request.form, means: meaning(request.submitter), at: Date.now() };
});
document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  if (!ctx.request.submitter) return;
  if ((sent.leaving = ctx.hx?.redirect)) return goOn();
  const taken = ctx.response?.status < 300;
  if (!taken && ctx.response?.status !== 409) refused = sent.form;
  sent = null;
  // htmx takes no other tap until this event is over.
  queueMicrotask(() => goOn(taken));
});
