// The service worker, which caches one whole version of the site and never touches the games.
// site/build.py adds `release`.

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = scope.registration.scope;
const cachePrefix = `maurice ${root} `; // other sites may share the origin
const cacheName = cachePrefix + release.version;

/**
 * Caches the release's files that are missing, since another site of the same origin may delete the cache at any time.
 */
async function fillCache() {
  const cache = await caches.open(cacheName);
  const cachedUrls = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.keys(release.files).filter((path) => !cachedUrls.has(urlOf(path)));
  await Promise.all(missing.map(async (path) => cache.put(urlOf(path), await fetchVerified(path))));
}

/**
 * Fetches a file, and checks that it belongs to this release. What the page has just loaded is not fetched again, if
 * its hash is the right one.
 * @param {string} path
 */
async function fetchVerified(path) {
  const integrity = release.files[path];
  const fetchFresh = () => fetch(urlOf(path), { integrity, cache: "reload" });
  const response = await (integrity
    ? fetch(urlOf(path), { integrity, cache: "force-cache" }).catch(fetchFresh)
    : fetchFresh());
  // Some hosts add to the HTML, so it is known by the version that it names.
  if (!integrity && !(await response.clone().text()).includes(release.version)) throw new Error(path);
  return response;
}

/**
 * Returns a file's URL. That of index.html is its folder, since some hosts redirect it there, and a page may not come
 * from a redirect.
 * @param {string} path
 */
const urlOf = (path) => root + (path === "index.html" ? "" : path);

/** Deletes the caches of other versions, and takes control of the open pages. */
async function activate() {
  const old = (await caches.keys()).filter((key) => key.startsWith(cachePrefix) && key !== cacheName);
  await Promise.all(old.map((key) => caches.delete(key)));
  await scope.clients.claim();
}

/**
 * Returns a file from the cache, or else from the network.
 * @param {Request} request
 * @param {string} path
 */
async function cachedOrFetched(request, path) {
  const found = await caches.match(urlOf(path), { cacheName, ignoreVary: true }).catch(() => null);
  return found ?? fetch(request);
}

scope.addEventListener("install", (event) => event.waitUntil(fillCache()));
scope.addEventListener("activate", (event) => event.waitUntil(activate()));
scope.addEventListener("message", (event) => {
  event.waitUntil(event.data === "refill" ? fillCache().catch(() => {}) : scope.skipWaiting());
});
scope.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  const path = url.slice(root.length).split(/[?#]/)[0] || "index.html";
  if (method === "GET" && url.startsWith(root) && Object.hasOwn(release.files, path)) {
    event.respondWith(cachedOrFetched(event.request, path));
  }
});
