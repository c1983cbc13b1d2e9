// In an installed iPhone app a download has no way back, so the file goes to the share sheet.
const tell = (text) => document.dispatchEvent(new CustomEvent("notice", { detail: text }));
let ready;

async function download(href) {
  const reply = await fetch(href);
  if (!reply.ok) throw new Error(reply.statusText);
  const [, name] = /filename="?([^";]+)/.exec(reply.headers.get("Content-Disposition")) ?? [];
  const body = await reply.blob();
  return new File([body], name ?? href.split("/").pop(), { type: body.type });
}

document.addEventListener("click", async (event) => {
  const href = event.target.closest("a[download]")?.href;
  if (!href || !navigator.standalone) return;
  event.preventDefault();
  const words = document.getElementById("downloads").dataset;
  if (!navigator.share) return tell(words.insecure);
  let file = ready?.href === href && ready.file;
  ready = null;
  try {
    file ||= await download(href);
    await navigator.share({ files: [file] });
  } catch ({ name }) {
    // The sheet opens only soon after a tap, which a slow download outlasts.
    if (name === "NotAllowedError") ready = { href, file };
    if (name !== "AbortError") tell(ready ? words.again : words.failed);
  }
});
