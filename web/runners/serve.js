// A runtime's side of app/internal/worker. The messages are those of
// app/internal/usercode/stress/runtime.go. Import this before any library.
import { unpack } from "./unpack.js";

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

/** @type {Record<string, Blob>} */
let files = {};

// The runtimes fetch their own files by name, and Pyodide refuses a worker that has importScripts.
Object.assign(self, {
  importScripts: undefined,
  async fetch(/** @type {URL | string} */ address) {
    const name = String(address).split("/").at(-1) ?? "";
    if (!(name in files)) throw new TypeError("a solution has no network");
    return unpack(files[name], name.endsWith(".wasm") ? "application/wasm" : undefined);
  },
});

/**
 * @param {string} name of one of the runtime's files
 * @returns {Promise<Uint8Array<ArrayBuffer>>} empty if this language does without it
 */
export const read = async (name) => new Uint8Array(name in files ? await unpack(files[name]).arrayBuffer() : new ArrayBuffer());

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
