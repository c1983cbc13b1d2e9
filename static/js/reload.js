// Reloads a page that has outdated styles and scripts, or came from memory, where it may hold somebody's secret.
const buildNow = () => document.getElementById("poll")?.dataset.build;
const build = buildNow();

document.addEventListener("drawn", () => build && (buildNow() ?? build) !== build && location.reload());
addEventListener("pagehide", ({ persisted }) => persisted && (document.body.hidden = true));
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
