// A runtime's side of app/internal/worker. The messages are those of
// app/internal/usercode/stress/runtime.go. Import this before any library.

/**
 * @typedef {object} Test
 * @property {string} input
 * @property {string} file the name of a file that also holds the input, or ""
 * @property {number} millis
 * @property {number} output the limit, in bytes
 * @property {number} memory the limit, in bytes
 * @property {Watch | null} watch what to record
 * @property {string} program which of the compiled ones to run
 * @property {string[]} [args]
 * @property {Record<string, string>} [files] more to read, by name
 */

/** @typedef {{side: number, cells: number, names: string[] | null, events: number}} Watch */

/**
 * @typedef {object} Reply
 * @property {string} [end] what went wrong, if anything
 * @property {string} [detail]
 * @property {number} [line] of the source
 * @property {string} [stdout]
 * @property {string} [stderr]
 * @property {Record<string, string>} [files] those that the program wrote
 * @property {string[]} [missed] the files that it looked for in vain
 * @property {boolean} [readStdin]
 * @property {boolean} [readFile] whether it opened the test's file
 * @property {Warning[]} [warnings]
 * @property {string} [recording]
 */

/** @typedef {{kind: string, line: number, detail?: string, index?: number}} Warning */

/** @type {Record<string, ArrayBuffer>} */
let files = {};

/**
 * @param {string} name
 * @returns {ArrayBuffer} one of the runtime's files; each is given once, as some are very large
 */
export function take(name) {
  const content = files[name];
  delete files[name];
  return content;
}

// The libraries fetch their own files, and Pyodide refuses a worker that has importScripts.
Object.assign(self, {
  importScripts: undefined,
  async fetch(/** @type {URL | string} */ address) {
    const name = String(address).split("/").at(-1) ?? "";
    if (!(name in files)) throw new TypeError("a solution has no network");
    return new Response(take(name), { headers: { "Content-Type": name.endsWith(".wasm") ? "application/wasm" : "text/plain" } });
  },
});

/**
 * Answers each request with one reply.
 * @param {() => Promise<void>} load is called once the files have come
 * @param {Record<string, (value: never) => Reply | Promise<Reply>>} methods
 */
export function serve(load, methods) {
  addEventListener("message", ({ ports: [port] }) => {
    /** @param {unknown} error */
    const fail = (error) => port.postMessage(JSON.stringify({ error: String(error) }));

    /** @param {string} message */
    const answer = async (message) => {
      /** @type {{method?: string, value: never}} */
      const { method, value } = JSON.parse(message);
      if (method) port.postMessage(JSON.stringify({ value: await methods[method](value) }));
    };

    port.onmessage = ({ data }) => {
      files = data;
      port.onmessage = (request) => answer(request.data).catch(fail);
      load().then(() => port.postMessage(""), fail);
    };
  });
}
