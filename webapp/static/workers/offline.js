// The service worker. It keeps one whole version of the site, and never touches the games. site/build.py adds `release`.

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = scope.registration.scope;
const family = `maurice ${root} `; // other sites may share the origin
const name = family + release.version;

async function store() {
  const cache = await caches.open(name);
  const files = Object.entries(release.files);
  await cache.addAll(files.map(([path, integrity]) => new Request(addressOf(path), { integrity, cache: "no-cache" })));
}

/** @param {string} path Some hosts redirect index.html to its folder, and a page may not come from a redirect. */
const addressOf = (path) => root + (path === "index.html" ? "" : path);

async function takeOver() {
  const old = (await caches.keys()).filter((key) => key.startsWith(family) && key !== name);
  await Promise.all(old.map((key) => caches.delete(key)));
  await scope.clients.claim();
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function kept(request, path) {
  const found = await caches.match(addressOf(path), { cacheName: name, ignoreVary: true }).catch(() => null);
  return found ?? fetch(request);
}

scope.addEventListener("install", (event) => event.waitUntil(store()));
scope.addEventListener("activate", (event) => event.waitUntil(takeOver()));
scope.addEventListener("message", () => scope.skipWaiting());
scope.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  const path = url.slice(root.length).split(/[?#]/)[0] || "index.html";
  if (method === "GET" && url.startsWith(root) && Object.hasOwn(release.files, path)) {
    event.respondWith(kept(event.request, path));
  }
});
