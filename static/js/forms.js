// Keeps what is typed until the server has taken it or its step is over. Such a form has data-edited.
const fieldsOf = (form) => [...form.querySelectorAll("input, textarea, select")];
let sent;
let typed = [];

function isEdited(field) {
  if (field.options) return Math.max(0, field.selectedIndex) !== Math.max(0, [...field].findIndex((each) => each.defaultSelected));
  return /checkbox|radio/.test(field.type) ? field.checked !== field.defaultChecked : field.value !== field.defaultValue;
}

function mark() {
  for (const form of document.forms) form.toggleAttribute("data-edited", fieldsOf(form).some(isEdited));
}

document.addEventListener("input", ({ target }) => {
  if (target.form === sent) sent = null;
  mark();
});
document.addEventListener("reset", ({ target }) => target.removeAttribute("data-edited"));
document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => ctx.request.submitter && (sent = ctx.request.form));
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (ctx.request.submitter && ctx.response.status < 300) sent?.reset();
  // A morph overwrites a field whose value has changed on the server.
  typed = [...document.forms].flatMap((form) =>
    fieldsOf(form).filter(isEdited).map((field) => [field, field.name, field.value, form.querySelector("[data-save]")]));
});
document.addEventListener("leaving", () => {
  if (document.querySelector("[data-lasting]")) return;
  for (const form of document.forms) if (!form.querySelector("[data-save]")) form.reset();
  typed = typed.filter(([field]) => isEdited(field));
});
document.addEventListener("drawn", () => {
  let lost;
  for (const [field, name, value, saves] of typed.splice(0)) {
    if (!field.isConnected && saves) lost = true;
    else if (field.name === name && field.value !== value && field.type !== "file") field.value = value;
  }
  if (lost) document.dispatchEvent(new CustomEvent("notice", { detail: document.getElementById("banner").dataset.unsaved }));
  mark();
});
mark();
