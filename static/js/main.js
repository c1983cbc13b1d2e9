// What every page runs, and how a new screen is presented.
import "./double-tap.js";
import "./kept.js";
import "./sheets.js";
import { find, onNewScreen, prefersStill } from "./page.js";

let rising;

onNewScreen(() => {
  const [heading, say] = [find("h1"), find(".say")];
  if (!find("[data-lasting]")) scrollTo(0, 0);
  // A morph may have turned the last bubble into something that must keep still.
  rising?.cancel();
  if (!prefersStill()) rising = say?.animate({ translate: ["0 8px", "0 0"] }, 220);
  const focused = document.activeElement;
  if (focused === document.body || focused.disabled) heading?.focus({ preventScroll: true });
  find("#spoken").textContent = [heading, say].map((part) => part?.innerText ?? "").join(". ");
});

// A page that comes back from memory may hold somebody's secret.
addEventListener("pagehide", ({ persisted }) => persisted && (document.body.hidden = true));
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

// The service worker lies beside the manifest.
const manifest = find("[rel=manifest]");
if (manifest) navigator.serviceWorker?.register(new URL("sw.js", manifest.href)).catch(() => {});
