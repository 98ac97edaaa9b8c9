// Keeps one whole release, so that the page works offline. The builder puts
// `release` above this text and writes the result to app-worker.js.
/** @type {{hash: string, files: string[]}} */
const { hash, files } = release;

const worker = /** @type {ServiceWorkerGlobalScope} */ (self);
const { scope } = worker.registration;

// Other sites, and other copies of Boardlab, may share the origin and its caches.
const cachePrefix = `boardlab ${scope} `;
const cacheName = cachePrefix + hash;

/**
 * @param {string} address
 * @returns {string} the key of an address in the cache
 */
function keyOf(address) {
  const url = new URL(address, scope);
  return url.origin + url.pathname.replace(/\/index\.html$/, "/");
}

/** Stores all of the release or none of it. */
async function install() {
  const cache = await caches.open(cacheName);
  // "no-cache" revalidates: nothing stale is kept, nothing is downloaded twice.
  await cache.addAll(files.map((file) => new Request(keyOf(file), { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  const cached = await caches.match(keyOf(request.url), { cacheName, ignoreVary: true }).catch(() => undefined);
  return cached ?? fetch(request);
}

const keys = new Set(files.map(keyOf));

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && keys.has(keyOf(event.request.url))) {
    event.respondWith(respond(event.request));
  }
});
