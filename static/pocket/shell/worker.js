// Runs the app. Requests take turns, and each is answered only when what it changed is stored.
import { Overtaken, Store } from "./store.js";
import { WatchedFile } from "./watched.js";

const DATABASE = "/data/moderator.db";
let python, bridge, store, database, reloadsWhenLost;
let queue = Promise.resolve();

const never = new Promise(() => {});
const tell = (type, detail) => postMessage({ type, ...detail });
const inTurn = (job) => (queue = queue.then(job).catch(fail));

function fail(error) {
  console.error(error);
  tell(error instanceof Overtaken ? "overtaken" : "failed", {
    cause: String(error).trim().split("\n").pop(),
  });
  // Nothing more may be answered from a state that is in doubt.
  return never;
}

function unpack(FS, pack) {
  let at = pack.indexOf(10) + 1;
  let folder;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(pack.subarray(0, at)))) {
    const name = `/app/${path}`;
    if (folder !== (folder = name.slice(0, name.lastIndexOf("/")))) FS.mkdirTree(folder);
    FS.writeFile(name, pack.subarray(at, (at += size)), { canOwn: true });
  }
}

function withBytes(bytes, use) {
  const view = python.toPy(bytes);
  try {
    return use(view);
  } finally {
    view.destroy();
  }
}

async function start({ release, scope, onTrial, mayReload }) {
  const packs = release.packs.map(
    async (url) => new Uint8Array(await (await fetch(scope + url)).arrayBuffer()),
  );
  const loading = new Store(scope).load();
  const { loadPyodide } = await import(`${scope}${release.runtime}pyodide.mjs`);
  const starting = loadPyodide({
    indexURL: scope + release.runtime,
    stdLibURL: scope + release.stdlib,
    lockFileContents: { info: release.lock, packages: {} },
    env: { PYTHONPATH: "/app" },
    async fsInit(FS) {
      for (const pack of packs) unpack(FS, await pack);
    },
  });
  store = await loading.catch(() => tell("refused"));
  if (!store) return;
  python = await starting;
  tell("running");
  python.FS.mkdir("/data");
  database = new WatchedFile(python.FS, DATABASE, store.file);
  // Nearly all that a start allocates stays, so collecting garbage meanwhile would be time lost.
  python.runPython("import gc; gc.disable()");
  bridge = python
    .pyimport("moderator_app.pocket.bridge")
    .Bridge(DATABASE, scope + release.mount, store.cookies);
  python.runPython("gc.freeze(); gc.enable()");
  // Nothing is stored yet, so the version before this one can still open the data.
  if (onTrial) bridge.check();
  reloadsWhenLost = mayReload;
  const channel = new BroadcastChannel(scope);
  channel.onmessage = ({ data }) =>
    data.url && inTurn(async () => channel.postMessage({ id: data.id, ...(await answer(data)) }));
  tell("started", { playing: bridge.playing_table() });
}

async function answer({ method, url, mode, headers: given, body: sent }) {
  // A service worker is not shown this header.
  const asked = JSON.stringify([
    ...given.filter(([name]) => name !== "accept-language"),
    ["accept-language", navigator.languages.join()],
  ]);
  const result = withBytes(new Uint8Array(sent), (bytes) => bridge.answer(method, url, asked, bytes));
  const [status, headers, body] = result.toJs();
  result.destroy();
  // To a navigation, this means: stay on the page.
  const stay = { status: 204, headers: [] };
  try {
    await database.saveTo(store, bridge.cookies);
    if (method === "POST") {
      reloadsWhenLost = true;
      tell("saved");
    }
  } catch (error) {
    if (error instanceof Overtaken) throw error;
    const full = error.name === "QuotaExceededError";
    // Safari gives a page that has lost its storage no new connection. The next page sends the kept tap again.
    if (method === "POST" && !full && reloadsWhenLost) {
      tell("lost");
      return never;
    }
    // Reading stays possible, so that a full phone can still give its backup.
    if (method === "POST") {
      withBytes(store.file, (bytes) => bridge.replace(bytes));
      tell("unsaved", { full });
      return mode === "navigate" ? stay : { status: 500, headers: [["X-Moderator", "1"]] };
    }
  }
  const name = new Headers(headers)
    .get("Content-Disposition")
    ?.match(/^attachment; filename="?([^";]+)/)?.[1];
  if (!name || mode !== "navigate") return { status, headers, body };
  tell("file", { file: new File([body], name, { type: new Headers(headers).get("Content-Type") }) });
  return stay;
}

onmessage = ({ data }) =>
  inTurn(() => (data.release ? start(data) : tell("playing", { playing: bridge.playing_table() })));
