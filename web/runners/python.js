// The worker that hosts Pyodide. Each test starts from a copy of the interpreter's
// memory, so nothing lasts from one to the next, however the run ended.
import { read, serve } from "./serve.js";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { Disk } from "./disk.js";
import { isStackOverflow } from "./output.js";

/** @import { Reply, Test } from "./serve.js" */

/**
 * The part of Emscripten's module that is used here.
 * @typedef {object} Core
 * @property {Uint8Array} HEAPU8
 * @property {(bytes: number) => number} _sbrk
 * @property {() => number} _emscripten_stack_get_base
 * @property {() => number} _emscripten_stack_get_end
 * @property {() => number} stackSave
 * @property {(pointer: number) => void} stackRestore
 * @property {(text: string) => number} stringToNewUTF8
 * @property {(code: number) => number} _PyRun_SimpleString
 */

/** @type {Core} */
let core;
/** @type {Disk} */
let disk;
/** @type {() => void} */
let restore;

/** The run under way. `end` is set once it has been interrupted. */
let watch = { deadline: Infinity, heapEnd: Infinity, memoryEnd: Infinity, polls: 0, end: "" };

/**
 * Python polls this "buffer" for signals. A getter needs no SharedArrayBuffer,
 * and an interrupt, unlike ending the worker, tells which line was running.
 */
const signals = {
  get 0() {
    const [pollsPerLook, sigint] = [64, 2];
    if (++watch.polls % pollsPerLook !== 0 || watch.deadline === Infinity) return 0;
    watch.end ||= overLimit() || (performance.now() > watch.deadline ? "time" : "");
    return watch.end ? sigint : 0;
  },
  set 0(_cleared) {},
};

const overLimit = () => (disk.flooded ? "output" : core._sbrk(0) > watch.heapEnd ? "memory" : "");

/** Makes an allocation far past the limit a MemoryError. */
function limitMemory() {
  const pageBytes = 1 << 16;
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = /** @this {WebAssembly.Memory} */ function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * pageBytes > watch.memoryEnd) throw new RangeError("the memory limit");
    return grow.call(this, pages);
  };
}

/** @returns {() => void} brings the interpreter back to its present state */
function snapshot() {
  const stackPointer = core.stackSave();
  const statics = core.HEAPU8.slice(0, core._emscripten_stack_get_end());
  const heap = core.HEAPU8.slice(stackPointer, core._sbrk(0));
  return () => {
    core.HEAPU8.set(statics);
    core.HEAPU8.set(heap, stackPointer);
    core.stackRestore(stackPointer);
  };
}

/** @returns {Promise<never>} rejects if the module does not start, of which Pyodide would only warn */
function failedStart() {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...args) => {
      const started = instantiateStreaming(...args);
      started.catch(reject);
      return started;
    };
  });
}

async function load() {
  const python = await Promise.race([failedStart(), loadPyodide({ indexURL: import.meta.url, createPyodideModule })]);
  core = /** @type {{_module: Core}} */ (/** @type {unknown} */ (python))._module;
  await Promise.all(["harness.py", "watch.py"].map(async (name) => python.FS.writeFile(`/lib/${name}`, await read(name))));
  python.runPython("import sys; sys.path.append('/lib'); import harness");
  python.setInterruptBuffer(/** @type {Uint8Array} */ (/** @type {unknown} */ (signals)));
  limitMemory();
  disk = new Disk(python.FS);
  restore = snapshot();
}

/**
 * Calls the harness through Python's C interface. Pyodide's own would keep state
 * outside the memory, and takes an exit or a full stack for a fatal error.
 * @param {string} entry
 * @param {unknown} argument
 * @returns {Reply}
 */
function call(entry, argument) {
  try {
    core._PyRun_SimpleString(core.stringToNewUTF8(`__import__('harness').${entry}(${JSON.stringify(JSON.stringify(argument))})`));
  } catch (error) {
    if (isStackOverflow(error)) return { end: "stack" };
    const { name, status } = /** @type {{name?: string, status?: number}} */ (error);
    if (name !== "ExitStatus") return { end: "crash", detail: String(error) };
    if (status) return { end: "exit", detail: String(status) };
  }
  return JSON.parse(disk.reply());
}

/**
 * @param {{source: string, watch: boolean, program: string}} unit
 * @returns {Reply}
 */
function compile({ source, watch: watched, program }) {
  restore();
  disk.reset(source, "", 0);
  const reply = call("prepare", [program, watched]);
  restore = snapshot();
  return reply;
}

/**
 * @param {Test} test
 * @returns {Reply}
 */
function run({ input, file, millis, output, memory, watch: recorded, program, args = [], files }) {
  // Lists and objects take twice the room at a 64-bit judge, and text the same.
  const allowed = memory / 1.5;
  restore();
  disk.reset(input, file, output, files);
  const used = core._sbrk(0);
  watch = { deadline: performance.now() + millis, heapEnd: used + allowed, memoryEnd: used + memory, polls: 0, end: "" };
  const reply = call("run", [program, args, recorded]);
  const end = reply.end === "exception" ? reply.end : overLimit() || watch.end || reply.end;
  watch = { ...watch, deadline: Infinity, memoryEnd: Infinity };
  const written = disk.results();
  return { ...reply, ...written, end, stderr: written.stderr + (reply.stderr ?? "") };
}

serve(load, { compile, run });
