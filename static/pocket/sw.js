// Serves the kept files, and passes the app's requests to the tab that runs Python.
// It knows no version: the shell decides which files are kept, and when an update takes their place.
const { scope } = registration;
const APP = `${scope}app/`;
const channel = new BroadcastChannel(scope);
const waiting = new Map();

channel.onmessage = ({ data }) => waiting.get(data.id)?.(data);

async function askPython(request) {
  const id = crypto.randomUUID();
  const { method, url, mode } = request;
  const asked = { id, method, url, mode, headers: [...request.headers], body: await request.arrayBuffer() };
  const { status, headers, body } = await new Promise((resolve) => {
    waiting.set(id, resolve);
    channel.postMessage(asked);
  });
  waiting.delete(id);
  const reply = new Response([204, 304].includes(status) ? null : body, { status, headers });
  const next = reply.headers.get("Location");
  return next ? Response.redirect(new URL(next, url), status) : reply;
}

const kept = (url) => caches.match(url, { cacheName: scope });

async function answer(request) {
  const { url, destination } = request;
  if (url.startsWith(APP) && destination === "document")
    return Response.redirect(`${scope}#/${url.slice(APP.length)}`);
  if (url.startsWith(APP) && !url.startsWith(`${APP}static/`)) return askPython(request);
  const isShell = [scope, `${scope}index.html`].includes(url.split(/[?#]/)[0]);
  // The app has some static files of its own to give, such as a video in ranges.
  const fromApp = url.startsWith(APP) && request.referrer.startsWith(APP);
  return (await kept(isShell ? scope : url)) ?? (fromApp ? askPython(request) : fetch(request));
}

addEventListener("fetch", (event) => {
  // The shell's own downloads go to the host.
  if (!event.request.headers.has("X-Download")) event.respondWith(answer(event.request));
});

// A first visit and a forced reload start outside this worker's control.
addEventListener("message", (event) => event.waitUntil(clients.claim()));
