// Confirms a pick at night once the server has it: the name glows, and the phone buzzes.
let picked;

document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  const button = ctx.request.submitter;
  if (button && ctx.response.status < 300 && /^(pick|link|record):/.test(button.value)) picked = { ...button.dataset };
});

document.addEventListener("drawn", () => {
  if (!picked) return;
  const seat = document.querySelector(`main .seat[data-number="${picked.number}"]`);
  picked = null;
  if (document.querySelector('[data-switch="buzz"]:checked')) navigator.vibrate?.(25);
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const glow = { backgroundColor: ["var(--line)", "var(--line)", "var(--panel)"] };
  for (const each of [seat, document.querySelector(".recap:not(:empty)")]) each?.animate(glow, 900);
});
