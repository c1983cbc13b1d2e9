// Gets the app running in this tab, and shows it in a frame.
import * as files from "./files.js";
import { Store } from "./store.js";
import * as view from "./view.js";

const { scope } = files;
const release = files.releaseOf(document);
const mount = scope + release.mount;
const retry = () => location.reload();
const restart = () => (history.replaceState(null, "", scope), retry());
// An update that has yet to show that it can start.
let onTrial = location.href === files.NEXT;
let worker, toldOfFailure;
let looking = Promise.resolve();

function lacking() {
  const needs = {
    WebAssembly: globalThis.WebAssembly,
    "Service Worker": navigator.serviceWorker,
    "Cache API": globalThis.caches,
    IndexedDB: globalThis.indexedDB,
    "Web Locks": navigator.locks,
    DecompressionStream: globalThis.DecompressionStream,
  };
  return Object.keys(needs)
    .filter((name) => !needs[name])
    .join(", ");
}

// Resolves when this tab is the only one that may touch the files and the data.
function takeTurn() {
  return new Promise((granted, refused) => {
    function request(options) {
      let held;
      const hold = () => {
        held = true;
        granted();
        // A page that the browser keeps in memory for Back would otherwise keep its turn too.
        return new Promise((letGo) => addEventListener("pagehide", () => letGo(worker?.terminate())));
      };
      navigator.locks.request(scope, options, hold).catch((error) => {
        if (held) overtaken();
        else if (options.signal?.aborted)
          view.stop("elsewhere", { takeOver: () => request({ steal: true }) });
        else refused(error);
      });
    }
    // After a reload, the page before this one takes a moment to let go.
    request({ signal: AbortSignal.timeout(2000) });
  });
}

function overtaken() {
  worker?.terminate();
  view.stop("elsewhere");
  retry();
}

async function takeControl() {
  const workers = navigator.serviceWorker;
  if (workers.controller?.scriptURL === `${scope}sw.js`) return;
  const controlled = new Promise((resolve) => (workers.oncontrollerchange = resolve));
  const registration = await workers.register("sw.js").catch((error) => {
    throw error.name === "TypeError" ? new files.Unreachable(error.message) : error;
  });
  const ours = registration.active ?? registration.waiting ?? registration.installing;
  while (ours.state !== "activated") await new Promise((resolve) => (ours.onstatechange = resolve));
  ours.postMessage("claim");
  await controlled;
}

// One at a time, since each drops the files that it does not need.
const fetchUpdate = () => (looking = looking.then(() => files.fetchUpdate(release)).catch(() => {}));

// The new page makes itself the one in use, once it has started.
async function takeUpdate() {
  const build = await files.update(release);
  if (!build) return false;
  worker?.terminate();
  view.stop("updating");
  view.remembered("tried", build);
  location.replace(files.NEXT);
  return true;
}

const wasTried = async () => (await files.update(release)) === view.remembered("tried");
const takeUntriedUpdate = async () => !(await wasTried()) && takeUpdate();

async function announceUpdate() {
  if (!(await wasTried())) return view.announce("update", { takeUpdate });
  if (!toldOfFailure) view.announce("notUpdated", { retry: takeUpdate });
  toldOfFailure = true;
}

// For when the app itself cannot give a backup.
async function rescue() {
  view.save(new File([(await new Store(scope).load()).file], "moderator.db"));
}

// A version that cannot start is no use to a game in progress either, so any update is taken.
async function failed(name, actions, cause) {
  worker?.terminate();
  if (onTrial) return location.replace(scope);
  view.stop(name, actions, { cause });
  await fetchUpdate();
  await takeUntriedUpdate();
}

function mendLink({ target, defaultPrevented }) {
  const link = !defaultPrevented && target.closest("a[href]");
  if (!link || link.protocol === "blob:") return;
  // Another site cannot be shown in the frame.
  if (!link.href.startsWith(mount)) link.target = "_blank";
  // Some browsers would fetch a download past the service worker. As a navigation it comes back as a file.
  link.removeAttribute("download");
}

function show(path, first) {
  const frame = Object.assign(document.createElement("iframe"), { src: mount + path, title: "Moderator" });
  frame.onload = () => {
    const page = frame.contentDocument;
    if (!page) return view.stop("broken", { retry: restart });
    if (page.URL === "about:blank") return;
    const here = page.URL.slice(mount.length);
    view.reveal();
    view.speak(page.documentElement.lang);
    view.remembered("language", page.documentElement.lang);
    history.replaceState(null, "", here === "/" ? scope : `#${here}`);
    document.title = page.title;
    page.defaultView.addEventListener("click", mendLink);
    frame.focus();
    view.withdraw("ready", "installed", "update", "notUpdated");
    if (first) view.announce(matchMedia("(display-mode: standalone)").matches ? "installed" : "ready");
    first = false;
    offerUpdate();
  };
  document.body.append(frame);
}

// Only on the home page, and only if the worker then finds no game in progress.
const offerUpdate = async () => location.hash || ((await files.update(release)) && worker.postMessage({}));
const lookForUpdate = () => fetchUpdate().then(offerUpdate);

function run(first) {
  const handlers = {
    running: () => view.progress("starting", 0.55),
    async started({ playing }) {
      if (onTrial) {
        await files.use(view.source);
        history.replaceState(null, "", scope);
        onTrial = false;
      }
      if (!playing && (await takeUntriedUpdate())) return;
      view.progress("starting", 0.9);
      const asked = location.hash.slice(1) || (playing ? `/t/${playing}` : "/");
      show(new URL(mount + asked).href.startsWith(`${mount}/`) ? asked : "/", first);
      lookForUpdate();
      addEventListener("online", lookForUpdate);
    },
    playing: ({ playing }) => playing || location.hash || announceUpdate(),
    saved() {
      view.remembered("lost", "");
      view.withdraw("tapFull", "tapRefused");
      // Now that there is something to lose. Firefox asks the person, so only once.
      if (!view.remembered("persist")) navigator.storage?.persist?.();
      view.remembered("persist", "asked");
    },
    lost() {
      // Only once, in case it is not the connection that fails.
      view.remembered("lost", "yes");
      retry();
    },
    unsaved: ({ full }) => view.announce(full ? "tapFull" : "tapRefused"),
    file({ file }) {
      view.save(file);
      // A download that was opened in a tab of its own leaves the frame with no page.
      const frame = document.querySelector("iframe");
      if (frame.contentDocument.URL === "about:blank") frame.src = `${mount}/`;
    },
    refused: () => failed("refused", { retry }),
    failed: ({ cause }) => failed("broken", { retry: restart, rescue }, cause),
    overtaken,
  };
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => handlers[data.type](data);
  worker.onerror = ({ message }) => handlers.failed({ cause: message });
  worker.postMessage({ release, scope, onTrial, mayReload: !view.remembered("lost") });
}

async function open() {
  view.progress("starting", 0.05);
  await takeTurn();
  view.progress("starting", 0.1);
  const inUse = await files.inUse(release);
  await takeControl();
  // A forced reload brings the host's newest page, which must wait its turn like any update.
  if (inUse === "another" && !onTrial) return retry();
  await files.complete(release, view.downloading);
  if (inUse === "none") await files.use(view.source);
  view.progress("starting", 0.2);
  run(inUse === "none");
}

function explain(error) {
  const cause = error.message;
  if (onTrial || error instanceof files.Unreachable) failed("unreachable", { retry }, cause);
  else if (error.name === "CompileError")
    view.stop("lacking", {}, { what: "WebAssembly (exceptions, reference types)", cause });
  else view.stop(error.name === "QuotaExceededError" ? "noRoom" : "refused", { retry }, { cause });
}

// A page brought back from memory has lost its turn.
addEventListener("pageshow", ({ persisted }) => persisted && retry());
try {
  if (!isSecureContext) view.stop("insecure");
  else if (lacking()) view.stop("lacking", {}, { what: lacking() });
  else open().catch(explain);
} catch (error) {
  // With site data blocked, even looking for storage throws.
  explain(error);
}
