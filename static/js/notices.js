// Shows the events "trouble", in the banner, and "notice", which stays until it is closed or the next tap.
const banner = document.getElementById("banner");
let notice;

function place() {
  // Under an open sheet it could be neither read nor closed.
  const parent = document.querySelector("dialog[open]") ?? document.body;
  if (notice && notice.parentNode !== parent) parent.append(notice);
}

function show(element) {
  notice?.remove();
  notice = element;
  place();
}

document.addEventListener("trouble", ({ detail }) => banner.textContent !== detail && (banner.textContent = detail));
document.addEventListener("notice", ({ detail }) => {
  const element = Object.assign(document.createElement("p"), { className: "notice", textContent: detail });
  element.setAttribute("role", "alert");
  show(element);
});
document.addEventListener("click", ({ target }) => {
  if (notice?.contains(target)) show();
  target.closest(".notice")?.remove();
});
document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => ctx.request.submitter && show());
document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  // Taken out of the page, where the next news would wipe it unread.
  const drawn = ctx.request.submitter && document.querySelector("#page > .notice");
  if (drawn) show(drawn);
  place();
});
document.addEventListener("close", place, true);
