// What the shell itself shows: the screen before the app, and the bar above it.
const part = (id) => document.getElementById(id);
// This page as it came, before anything is written into it.
export const source = `<!doctype html>${document.documentElement.outerHTML}`;
const languages = JSON.parse(part("words").textContent);

// Only conveniences are kept here, so a browser that refuses them loses nothing.
export function remembered(name, value) {
  try {
    const key = `${new URL(".", location).pathname} ${name}`;
    return value === undefined ? localStorage.getItem(key) : localStorage.setItem(key, value);
  } catch {
    return null;
  }
}

export function speak(...wanted) {
  const language = wanted.map((tag) => tag?.slice(0, 2)).find((code) => code in languages) ?? "en";
  document.documentElement.lang = language;
  for (const each of document.querySelectorAll("[data-word]")) each.textContent = word(each.dataset.word);
  part("close").ariaLabel = word("close");
}

const word = (name, values = {}) =>
  languages[document.documentElement.lang][name].replace(/{(\w+)}/g, (_, gap) => values[gap]);

function buttons(holder, actions) {
  const made = Object.entries(actions).map(([name, onclick]) =>
    Object.assign(document.createElement("button"), { textContent: word(name), onclick }),
  );
  holder.replaceChildren(...made);
}

export function progress(name, share, values) {
  part("status").textContent = word(name, values);
  part("progress").hidden = false;
  part("progress").value = share;
  buttons(part("actions"), {});
}

export function downloading(done, total) {
  const format = new Intl.NumberFormat(document.documentElement.lang, {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });
  progress("downloading", done / total, {
    done: format.format(done / 1e6),
    total: format.format(total / 1e6),
  });
}

// Takes the app off the screen, and says why.
export function stop(name, actions = {}, { cause = "", ...values } = {}) {
  document.querySelector("iframe")?.remove();
  part("page").hidden = false;
  part("progress").hidden = part("bar").hidden = true;
  part("status").textContent = word(name, values);
  part("cause").textContent = cause;
  buttons(part("actions"), actions);
}

export function reveal() {
  part("page").hidden = true;
}

export function announce(name, actions = {}) {
  Object.assign(part("bar"), { hidden: false, className: name });
  part("news").textContent = word(name);
  buttons(part("choices"), actions);
}

export function withdraw(...names) {
  if (names.includes(part("bar").className)) part("bar").hidden = true;
}

export async function save(file) {
  // In an iPhone's home-screen app, a download opens a preview with no way back.
  if (navigator.standalone && navigator.canShare?.({ files: [file] }))
    return navigator.share({ files: [file] }).catch(() => {});
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: file.name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

part("close").onclick = () => (part("bar").hidden = true);
part("stuck").remove();
speak(remembered("language"), ...navigator.languages);
