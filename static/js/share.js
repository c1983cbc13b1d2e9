// Shares or copies the table's link. Plain HTTP has neither the Share nor the Clipboard API.
import { listen, make } from "./page.js";

function copy(link) {
  const field = document.body.appendChild(
    make("input", { value: link, readOnly: true, className: "unseen" }),
  );
  field.select();
  field.setSelectionRange(0, link.length);
  const copied = document.execCommand("copy");
  field.remove();
  return copied;
}

listen("click", ({ target }) => {
  const button = target.closest("[data-link]");
  if (!button) return;
  const { link } = button.dataset;
  // Closing the share sheet counts as an error.
  if (navigator.share) return void navigator.share({ url: link }).catch(() => {});
  const copied = copy(link);
  button.focus();
  if (!copied) return void prompt(button.innerText, link);
  button.toggleAttribute("data-done", true);
  setTimeout(() => button.removeAttribute("data-done"), 3000);
});
