// Downloads the files of a runtime, and keeps them for offline use.

const folder = new URL("..", location.href);
const packedSuffix = ".gz.bin";

// The service worker prunes this cache, and serves our script from it. There is none on plain HTTP.
const opening = globalThis.caches?.open(`boardlab ${new URL("..", folder)} runners`).catch(() => undefined);

/**
 * @param {string[]} names from the site's runners/ folder
 * @param {(bytes: number) => void} progress is told how much has arrived
 * @returns {Promise<Record<string, Blob>>} the files, still packed, by their base names
 */
export async function download(names, progress) {
  const cache = await opening;
  let loaded = 0;
  const count = (/** @type {number} */ bytes) => progress((loaded += bytes));

  /**
   * @param {string} name
   * @returns {Promise<[string, Blob]>}
   */
  const load = async (name) => {
    const url = new URL(name, folder);
    let content = await (await cache?.match(url, { ignoreVary: true }))?.blob();
    if (content) {
      count(content.size);
    } else {
      content = await fetchCounted(url, count);
      await cache?.put(url, new Response(content)).catch(() => {}); // a full disk costs only another download
    }
    return [name.slice(name.lastIndexOf("/") + 1, -packedSuffix.length), content];
  };
  return Object.fromEntries(await Promise.all(names.map(load)));
}

/**
 * Drops files that did not work, so that the next try downloads them again.
 * @param {string[]} names
 */
export async function forget(names) {
  const cache = await opening;
  await Promise.all(names.map((name) => cache?.delete(new URL(name, folder), { ignoreVary: true })));
}

/** Stores this worker's own script, which has just proved to work. */
export async function keepScript() {
  const cache = await opening;
  if (!(await cache?.match(location.href, { ignoreVary: true }))) await cache?.add(location.href).catch(() => {});
}

/**
 * @param {URL} url
 * @param {(bytes: number) => void} count is told of each part as it arrives
 * @returns {Promise<Blob>}
 */
async function fetchCounted(url, count) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, controller) {
      count(chunk.length);
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).blob();
}
