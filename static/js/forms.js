// Keeps what is typed until the server has taken it or its step is over.
// A form with a data-save button must be saved, and outlasts its step. An edited form has data-edited.
import { notify, words } from "./notices.js";
import { beforeDraw, find, findAll, listen, onDraw } from "./page.js";
import { onAnswer, onSend } from "./taps.js";

// The form on its way, unless more has been typed into it since.
let sent;
let typed = [];

function differs(field) {
  if (field.options) {
    const given = [...field.options].findIndex((option) => option.defaultSelected);
    return Math.max(0, field.selectedIndex) !== Math.max(0, given);
  }
  if (/checkbox|radio/.test(field.type)) return field.checked !== field.defaultChecked;
  return field.value !== field.defaultValue;
}

const editsIn = (within) => findAll("input, textarea, select", within).filter((f) => f.form && differs(f));
export const isEdited = (within) => editsIn(within).length > 0;

// The buttons that would save what is not yet on its way.
export const unsaved = (within) =>
  findAll("[hx-post] [data-save]", within).filter(({ form }) => form !== sent && isEdited(form));

function mark() {
  for (const form of document.forms) form.toggleAttribute("data-edited", isEdited(form));
}

listen("input", ({ target }) => {
  if (target.form === sent) sent = null;
  mark();
});
listen("reset", ({ target }) => target.removeAttribute("data-edited"));

onSend(({ form }) => (sent = form));
onAnswer(({ taken }) => {
  if (taken) sent?.reset();
  sent = null;
});

// While a form is being filled in, none of it changes by itself, nor does its data-seen: what it first showed.
function snapshot(form) {
  return findAll("input:not([type=hidden]), textarea, select, [data-seen]", form).map((field) => {
    const { name, value, checked } = field;
    return { field, name, value, checked, precious: differs(field) && find("[data-save]", form) };
  });
}

beforeDraw((newScreen) => {
  if (newScreen && !find("[data-lasting]")) {
    for (const form of document.forms) if (!find("[data-save]", form)) form.reset();
  }
  typed = [...document.forms].filter(isEdited).flatMap(snapshot);
});

// A morph overwrites a field whose value has changed on the server.
onDraw(() => {
  for (const { field, name, value, checked, precious } of typed.splice(0)) {
    if (!field.isConnected && precious) notify(words.unsaved);
    if (field.name !== name || field.type === "file") continue;
    if (field.value !== value) field.value = value;
    if (field.checked !== checked) field.checked = checked;
  }
  mark();
});
