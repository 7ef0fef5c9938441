// The service worker. It keeps one whole version of the site, and never touches the games. site/build.py adds `release`.

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = scope.registration.scope;
const family = `maurice ${root} `; // other sites may share the origin
const name = family + release.version;

/** It fetches only what is missing, since another site of the same origin may delete the cache at any time. */
async function store() {
  const cache = await caches.open(name);
  const there = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.keys(release.files).filter((path) => !there.has(addressOf(path)));
  await Promise.all(missing.map(async (path) => cache.put(addressOf(path), await fetched(path))));
}

/** @param {string} path What the page has just loaded is not fetched again, if its hash is the right one. */
async function fetched(path) {
  const integrity = release.files[path];
  const afresh = () => fetch(addressOf(path), { integrity, cache: "reload" });
  const response = await (integrity
    ? fetch(addressOf(path), { integrity, cache: "force-cache" }).catch(afresh)
    : afresh());
  // Some hosts add to the HTML, so it is known by the version that it names.
  if (!integrity && !(await response.clone().text()).includes(release.version)) throw new Error(path);
  return response;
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
scope.addEventListener("message", (event) => {
  event.waitUntil(event.data === "refill" ? store().catch(() => {}) : scope.skipWaiting());
});
scope.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  const path = url.slice(root.length).split(/[?#]/)[0] || "index.html";
  if (method === "GET" && url.startsWith(root) && Object.hasOwn(release.files, path)) {
    event.respondWith(kept(event.request, path));
  }
});
