// Finds source lines, from the browser's stack traces and the program's line tables.
import { runLLVM } from "@yowasp/clang";
import { Output } from "./output.js";

/**
 * @param {Uint8Array} binary
 * @returns {(stacks: string[]) => Promise<number[][]>} gives the solution's lines in each stack trace, outermost first
 */
export function sourceLines(binary) {
  const start = codeStart(binary);
  /** @type {Map<number, number>} the line of each address; 0 in the library */
  const known = new Map();
  return async (stacks) => {
    const calls = stacks.map((stack) => Array.from(stack.matchAll(/wasm-function\[\d+\]:(0x[0-9a-f]+)/g), ([, offset]) => Number(offset) - start));
    const unknown = [...new Set(calls.flat())].filter((address) => !known.has(address));
    if (unknown.length > 0) {
      const output = new Output(1 << 22);
      const print = (/** @type {Uint8Array | null} */ data) => void (data && output.write(data));
      await runLLVM(["symbolizer", "--functions=none", "--obj=a.out", ...unknown.map(String)], { "a.out": binary }, { stdout: print, stderr: print });
      const places = output.text.split("\n\n");
      unknown.forEach((address, i) => known.set(address, Number(/solution\.c(?:pp)?:([1-9]\d*)/.exec(places[i])?.[1] ?? 0)));
    }
    return calls.map((addresses) => addresses.map((address) => known.get(address) ?? 0).filter(Boolean).toReversed());
  };
}

/**
 * @param {number[][]} stacks the lines of one stack, or of all that a loop passes through
 * @returns {number} the first line of the outermost function in which they differ, or else their innermost line
 */
export function loopLine(stacks) {
  for (let depth = 0, shared = 0; ; depth++) {
    const lines = new Set(stacks.map((stack) => stack[depth]).filter(Boolean));
    if (lines.size !== 1) return lines.size === 0 ? shared : Math.min(...lines);
    [shared] = lines;
  }
}

/**
 * @param {Uint8Array} binary
 * @returns {number} the offset of the code section, from which line tables count
 */
function codeStart(binary) {
  const [headerBytes, codeSection] = [8, 10];
  for (let at = headerBytes; at < binary.length; ) {
    const section = binary[at++];
    let size = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      size |= (binary[at] & 0x7f) << shift;
      more = binary[at++] > 0x7f;
    }
    if (section === codeSection) return at;
    at += size;
  }
  return 0;
}
