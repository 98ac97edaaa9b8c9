// What the checks that are compiled into a C or C++ solution call.

/** @import { Warning } from "./serve.js" */

/** Ends a run from inside one of its imports. Its message is the Reply's end. */
export class Stop extends Error {
  /**
   * @param {string} end
   * @param {{line?: number, stacks?: string[]}} [place] where the error's own stack will not do
   */
  constructor(end, { line, stacks } = {}) {
    super(end);
    this.line = line;
    this.stacks = stacks;
  }
}

const stack = () => new Error().stack ?? "";

/**
 * @param {() => WebAssembly.Memory} memory
 * @returns {WebAssembly.ModuleImports}
 */
export function checks(memory) {
  const word = (/** @type {number} */ at) => new DataView(memory().buffer).getUint32(at, true);
  const text = (/** @type {number} */ at) => new TextDecoder().decode(new Uint8Array(memory().buffer, at).subarray(0, 400)).split("\0")[0];

  /** @type {Set<number | string>} */
  const places = new Set();
  /**
   * @param {number | string} place
   * @param {() => Warning} warning
   */
  const warnOnce = (place, warning) => {
    if (places.has(place) || places.size >= 16) return;
    places.add(place);
    postMessage({ warning: warning(), stacks: typeof place === "string" ? [place] : [] });
  };

  let misuses = 0;
  const started = performance.now();
  return {
    // A sanitizer's data starts with a file, a line and a column. Here the array's type and the index's follow.
    __ubsan_handle_out_of_bounds(/** @type {number} */ data, /** @type {number} */ value) {
      warnOnce(data, () => {
        const wide = word(word(data + 16)) >>> 17 > 5; // then it is passed by address
        return { kind: "index", line: word(data + 4), index: wide ? word(value) | 0 : value, detail: text(word(data + 12) + 4) };
      });
    },
    // Binding a reference to null, or calling a method on it, crashes only later.
    __ubsan_handle_type_mismatch_v1(/** @type {number} */ data) {
      const [load, store, member] = [0, 1, 3];
      if ([load, store, member].includes((word(data + 16) >> 8) & 0xff)) throw new Stop("null", { line: word(data + 4) });
    },
    __ubsan_handle_missing_return(/** @type {number} */ data) {
      throw new Stop("return", { line: word(data + 4) });
    },
    // The run goes on, as &v[n] is harmless. A stack trace is too slow to take every time.
    __boardlab_misuse(/** @type {number} */ message) {
      if (++misuses < 100) warnOnce(stack(), () => ({ kind: "container", line: 0, detail: text(message).split("failed: ").pop()?.trim() }));
    },
    __sanitizer_cov_trace_pc: sampler(started),
    __cxa_allocate_exception() {
      throw new Stop("throw");
    },
    __cxa_throw() {},
    __boardlab_nanoseconds: () => BigInt(Math.round((performance.now() - started) * 1e6)),
    system: () => 0, // as in system("pause")
  };
}

/**
 * @param {number} started
 * @returns {() => void} for each branch of the slow build: lets the program settle in its loop, and then ends it with the stacks seen there
 */
function sampler(started) {
  const [settleMillis, branchesPerLook, samples] = [400, 1024, 6000];
  /** @type {Set<string>} */
  const stacks = new Set();
  let [branches, left, settled] = [0, samples, false];
  return () => {
    settled ||= ++branches % branchesPerLook === 0 && performance.now() - started > settleMillis;
    if (!settled) return;
    stacks.add(stack());
    if (--left === 0) throw new Stop("time", { stacks: [...stacks] });
  };
}
