// The print button, and a preview that follows each choice.
import { isEdited } from "./forms.js";
import { find, listen } from "./page.js";

find("[data-print]")?.addEventListener("click", ({ currentTarget: { form } }) => {
  if (!form || !isEdited(form)) return print();
  // A size that was typed and not applied: the page that has it prints itself.
  sessionStorage.setItem("print", "yes");
  form.submit();
});
if (sessionStorage.getItem("print")) {
  sessionStorage.removeItem("print");
  if (find("[data-print]")) addEventListener("load", () => print());
}
listen("change", ({ target }) => {
  if (!target.matches("select")) return;
  target.form.submit();
});
