// Keeps one whole release, so that the page works offline. The builder defines
// RELEASE, FILES and RUNNER_FOLDERS above this text, and writes the result to
// app-worker.js.

/** @type {Record<string, string>} each file's digest, by its name */
const digests = FILES;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// Other sites, and other copies of Boardlab, may share the origin and its caches.
const cachePrefix = `boardlab ${scope} `;
const cacheName = cachePrefix + RELEASE;

// The runners and the editor store their own files on first use. Their folders are
// named for their contents, so they outlive a release.
const runnersCacheName = `${cachePrefix}runners`;
const runnersFolder = `${scope}runners/`;

/**
 * @param {string} address
 * @returns {string} the key of an address in the cache
 */
function keyOf(address) {
  const url = new URL(address, scope);
  return url.origin + url.pathname.replace(/\/index\.html$/, "/");
}

const keys = new Set(Object.keys(digests).map(keyOf));

/** Stores all of the release or none of it, even while it is being uploaded. */
async function install() {
  const requests = Object.entries(digests).map(
    ([name, digest]) =>
      new Request(keyOf(name), {
        cache: "no-cache", // revalidates, so that nothing is downloaded twice
        integrity: name === "index.html" ? "" : digest, // some hosts add to pages
      }),
  );
  await (await caches.open(cacheName)).addAll(requests);
  await worker.skipWaiting();
}

/** @param {string[]} spared the names of caches to keep */
async function deleteCaches(...spared) {
  const ours = (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
  await Promise.all(ours.filter((name) => !spared.includes(name)).map((name) => caches.delete(name)));
}

/** Drops earlier releases, and the runners' files that only they used. */
async function activate() {
  await deleteCaches(cacheName, runnersCacheName);
  if (await caches.has(runnersCacheName)) {
    const cache = await caches.open(runnersCacheName);
    const inUse = (/** @type {Request} */ { url }) => RUNNER_FOLDERS.split(" ").includes(url.slice(runnersFolder.length).split("/")[0]);
    await Promise.all((await cache.keys()).filter((request) => !inUse(request)).map((request) => cache.delete(request)));
  }
  await worker.clients.claim();
}

/**
 * A port on loopback is only borrowed. Once another server answers there, the
 * cached page must not hide it for ever.
 */
async function leaveIfReplaced() {
  if (!["127.0.0.1", "localhost", "[::1]"].includes(location.hostname)) return;
  const response = await fetch(location.href, { method: "HEAD", cache: "no-store" }).catch(() => undefined);
  if (response?.status === 404) await Promise.all([worker.registration.unregister(), deleteCaches()]);
}

/**
 * @param {Request} request
 * @param {string} name of the cache to look in
 * @returns {Promise<Response>}
 */
async function respond(request, name) {
  const cached = await caches.match(keyOf(request.url), { cacheName: name, ignoreVary: true }).catch(() => undefined);
  return cached ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const isRunner = event.request.url.startsWith(runnersFolder);
  if (event.request.method !== "GET" || !(isRunner || keys.has(keyOf(event.request.url)))) return;
  event.respondWith(respond(event.request, isRunner ? runnersCacheName : cacheName));
  if (event.request.mode === "navigate") event.waitUntil(leaveIfReplaced());
});
