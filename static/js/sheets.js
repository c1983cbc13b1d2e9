// Opens and closes sheets, and folds away what was unfolded in them.
const fold = (within, which) => within.querySelectorAll(which).forEach((each) => (each.open = false));
let tapped;

function refresh(sheet) {
  fold(sheet, ".private");
  // A tap on its way may be refused, and what was typed is then still needed.
  if (sheet.querySelector("[aria-busy]")) return;
  fold(sheet, "form details");
  sheet.querySelectorAll("form").forEach((form) => form.reset());
}

document.addEventListener("click", ({ target }) => {
  const sheet = document.getElementById(target.closest("[data-open]")?.dataset.open);
  if (sheet) refresh(sheet), sheet.showModal();
  if (target.matches("dialog") || target.closest("[data-close]")) target.closest("dialog").close();
});
document.addEventListener("close", ({ target }) => target.open || refresh(target), true);

document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  if (!ctx.request.submitter) return;
  tapped = ctx.request.submitter.closest("dialog");
  tapped?.close();
});
document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  if (!ctx.request.submitter || !tapped?.isConnected || tapped.open) return;
  if (ctx.response?.status >= 400 && tapped.querySelector("[data-edited]")) tapped.showModal();
  else refresh(tapped);
});

// A sheet belongs to its step: an open "are you sure" must not come to mean something else.
document.addEventListener("leaving", () => {
  document.querySelectorAll("dialog[open]").forEach((sheet) => sheet.close());
  fold(document, "details.private");
});
