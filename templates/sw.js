// Keeps the public pages for use offline. They are fetched without cookies, so no secret can be among them.
const CACHE = "moderator-{{ build() }}-{{ lang }}";
const ROOT = "{{ url('') }}";
const PAGES = ["/", "/rules", "/cards", "/offline"].map((path) => ROOT + path);

async function keep(cache, url) {
  const anonymous = new URL(url, location);
  anonymous.searchParams.set("lang", "{{ lang }}");
  const reply = await fetch(anonymous, { credentials: "omit", headers: { "X-Offline-Copy": "1" } });
  if (!reply.ok || !reply.headers.has("X-Moderator")) throw new Error(`${url}: ${reply.status}`);
  const html = await reply.clone().text();
  const needs = html
    .match(/\/static\/[^"#]+|\/cards\/sheet\.css[^"]*/g)
    .map((each) => ROOT + each.replaceAll("&amp;", "&"));
  await cache.addAll([...new Set(needs)]);
  await cache.put(url, reply);
}

addEventListener("install", (event) => {
  skipWaiting();
  event.waitUntil(caches.open(CACHE).then((cache) => Promise.all(PAGES.map((page) => keep(cache, page)))));
});

addEventListener("activate", (event) => {
  const stale = caches
    .keys()
    .then((names) => names.filter((name) => name.startsWith("moderator-") && name !== CACHE));
  event.waitUntil(
    stale.then((names) => Promise.all(names.map((name) => caches.delete(name)))).then(() => clients.claim()),
  );
});

async function page(event, url) {
  const cache = await caches.open(CACHE);
  const reply = await fetch(event.request).catch(() => null);
  // A proxy may redirect or ask for a password. Any other error of its own means that the server is away.
  if (reply && (reply.headers.has("X-Moderator") || reply.status < 404 || reply.status === 407)) {
    if (reply.ok && url.pathname === `${ROOT}/cards` && url.search)
      event.waitUntil(keep(cache, url).catch(() => {}));
    return reply;
  }
  return (await cache.match(url)) ?? (await cache.match(url.pathname)) ?? cache.match(`${ROOT}/offline`);
}

addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET") return;
  if (event.request.mode === "navigate") event.respondWith(page(event, url));
  else if (/\.(css|js|svg|png)$/.test(url.pathname) && !url.pathname.startsWith(`${ROOT}/t/`)) {
    event.respondWith(caches.match(url, { ignoreVary: true }).then((kept) => kept ?? fetch(event.request)));
  }
});
