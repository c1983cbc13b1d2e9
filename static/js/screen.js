// Announces each swap: "drawn" after any, and around a new step "leaving" and "step".
const announce = (type) => document.dispatchEvent(new Event(type));
const screenNow = () => document.querySelector("main").dataset.screen;
let shown = screenNow();
let rising;

document.addEventListener("htmx:before:swap", ({ detail: { ctx, tasks } }) => {
  const next = ctx.swap === "outerMorph" && tasks[0]?.fragment.querySelector("main");
  if (next && next.dataset.screen !== shown) announce("leaving");
});

document.addEventListener("htmx:after:settle", () => {
  announce("drawn");
  if (screenNow() === shown) return;
  shown = screenNow();
  const heading = document.querySelector("h1");
  const say = document.querySelector(".say");
  if (!document.querySelector("[data-lasting]")) scrollTo(0, 0);
  // A morph may have turned the last bubble into something that must keep still.
  rising?.cancel();
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) rising = say?.animate({ translate: ["0 8px", "0 0"] }, 220);
  if (document.activeElement === document.body || document.activeElement.disabled) heading.focus({ preventScroll: true });
  document.getElementById("spoken").textContent = [heading, say].map((part) => part?.innerText ?? "").join(". ");
  announce("step");
});
