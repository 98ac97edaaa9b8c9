// Runs a compiled solution for clang.js, in a new instance for each test.
import { WASI } from "@bjorn3/browser_wasi_shim";
import { Stop, checks } from "./checks.js";
import { Files } from "./files.js";
import { Footprint } from "./footprint.js";
import { isStackOverflow } from "./output.js";
import { Recorder } from "./recorder.js";

/** @import { Reply, Test, Warning } from "./serve.js" */

/**
 * Part of a run's result. Each is posted at once, in case the run then hangs.
 * @typedef {{warning?: Warning, reply?: Reply, stacks?: string[], last?: boolean}} Report
 */

/** @typedef {{memory: WebAssembly.Memory, __stack_pointer: WebAssembly.Global, __stack_high: WebAssembly.Global, _start(): void}} Exports */

Object.assign(Error, { stackTraceLimit: 100 }); // the solution's frame may lie deep under the library's

/**
 * Recursion is endless if the same frames, with the same arguments, come round
 * again. Only the slow build keeps them all in memory.
 * @param {Exports} exports
 */
function framesRepeat({ memory, __stack_pointer: pointer, __stack_high: top }) {
  const [unfinished, longestCycle] = [4096, 8192];
  if (top.value - pointer.value < unfinished + 4 * longestCycle) return false;
  const stack = new Uint8Array(memory.buffer, pointer.value + unfinished, 4 * longestCycle);
  const deepest = stack.subarray(0, 3 * longestCycle);
  for (let cycle = 16; cycle <= longestCycle; cycle += 16) {
    if (deepest.every((byte, i) => byte === stack[i + cycle])) return true;
  }
  return false;
}

/** @type {WebAssembly.Module} */
let program;

/**
 * @param {Test} test
 * @returns {Report}
 */
function run(test) {
  const files = new Files(test);
  const system = new WASI(["solution", ...(test.args ?? [])], [], files.descriptors(), { debug: false });
  const memory = () => system.inst.exports.memory;
  const footprint = new Footprint(memory, test.memory);
  const recorder = test.watch && new Recorder(memory, test.watch, test.millis);
  const env = { ...checks(memory), ...footprint.imports(), ...recorder?.imports() };
  const instance = new WebAssembly.Instance(program, { wasi_snapshot_preview1: system.wasiImport, env });
  const exports = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
  footprint.start = exports.__stack_high.value;

  // At a judge, the loader has left rubbish where main's arrays will lie.
  const rubbishBytes = 2048;
  new Uint8Array(exports.memory.buffer, footprint.start - rubbishBytes, rubbishBytes).fill(0x7f);

  /** @type {Reply} */
  let reply = {};
  /** @type {string[]} */
  let stacks = [];
  try {
    const status = system.start({ exports }) & 0xff;
    if (status !== 0) reply = { end: "exit", detail: String(status) };
    if (footprint.exceeded()) reply = { end: "memory" };
  } catch (error) {
    const { message, stack = "" } = /** @type {Error} */ (error);
    stacks = [stack];
    if (error instanceof Stop) [reply, stacks] = [{ end: message, line: error.line }, error.stacks ?? stacks];
    else if (isStackOverflow(error)) reply = { end: "stack", detail: framesRepeat(exports) ? "endless" : "" };
    else reply = { end: "crash", detail: message };
  }
  return { reply: { ...reply, ...files.results(), recording: recorder?.events.join("") }, stacks, last: true };
}

// The first message is the program, and each later one is a test.
addEventListener("message", ({ data }) => {
  if (program) {
    postMessage(run(data));
  } else {
    program = data;
    postMessage("ready");
  }
});
