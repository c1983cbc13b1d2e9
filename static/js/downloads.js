// In an installed iPhone app a download has no way back, so the file goes to the share sheet.
import { isOurs } from "./connection.js";
import { notify } from "./notices.js";
import { find, listen } from "./page.js";

let ready;

async function download(href) {
  const reply = await fetch(href);
  if (!reply.ok || !isOurs(reply)) throw new Error(reply.statusText);
  const [, name] = /filename="?([^";]+)/.exec(reply.headers.get("Content-Disposition")) ?? [];
  const body = await reply.blob();
  return new File([body], name ?? href.split("/").pop(), { type: body.type });
}

listen("click", async (event) => {
  const href = event.target.closest("a[download]")?.href;
  if (!href || !navigator.standalone) return;
  event.preventDefault();
  const words = find("#downloads").dataset;
  if (!navigator.share) return notify(words.insecure);
  let file = ready?.href === href && ready.file;
  ready = null;
  try {
    file ||= await download(href);
    await navigator.share({ files: [file] });
  } catch ({ name }) {
    // The sheet opens only soon after a tap, which a slow download outlasts.
    if (name === "NotAllowedError") ready = { href, file };
    if (name !== "AbortError") notify(ready ? words.again : words.failed);
  }
});
