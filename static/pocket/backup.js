// Says whether the browser has promised to keep this phone's data.
async function draw(asking) {
  const kept = Boolean(await asking);
  for (const line of document.querySelectorAll("[data-kept]")) line.hidden = line.dataset.kept !== String(kept);
}

document.addEventListener("drawn", () => draw(navigator.storage?.persisted?.()));
draw(navigator.storage?.persist?.());
