// On a page from the service worker's cache: says that the server is away, for as long as it is.
import { isOurs } from "./connection.js";
import { notify } from "./notices.js";
import { find, listen } from "./page.js";

const warning = find("#away");
const { health, standIn } = warning.dataset;

// Whoever is at a table has no need to start one.
const atTable = location.pathname.includes("/t/");
warning.hidden = atTable;

async function probe() {
  const reply = await fetch(health).catch(() => {});
  const back = Boolean(reply?.ok && isOurs(reply));
  if (back && standIn && location.pathname !== standIn) return location.reload();
  warning.hidden = atTable || back;
  setTimeout(probe, 2000);
}

// Such a tap is not kept: the server may be out of reach all evening.
listen("htmx:config:request", (event) => {
  if (warning.hidden) return;
  event.preventDefault();
  notify(find("b", warning).textContent);
});

// This copy is used many times, and each use is a new form.
for (const nonce of document.getElementsByName("nonce"))
  nonce.value = crypto.getRandomValues(new Uint32Array(4)).join("");
setTimeout(probe, 2000);
