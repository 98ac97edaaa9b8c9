// Estimates a program's memory as a judge counts it: the pages that it has
// touched, not those that it has declared. Only a sample of them is looked at.
import { Stop } from "./checks.js";

const pageBytes = 4096;
const stride = 64 * pageBytes;
const mark = 0xa5a5a5a5;

export class Footprint {
  /** Where the globals begin. The stack lies before them. */
  start = 0;

  #memory;
  #limit;
  #heapStart = Infinity;
  /** @type {Set<number>} the sampled pages that memset has filled, perhaps with zeros */
  #filled = new Set();

  /**
   * @param {() => WebAssembly.Memory} memory
   * @param {number} limit in bytes
   */
  constructor(memory, limit) {
    this.#memory = memory;
    this.#limit = limit;
  }

  exceeded() {
    const { buffer } = this.#memory();
    if (buffer.byteLength - this.start <= this.#limit) return false;
    const touched = samples(this.start, buffer.byteLength).filter((page) => {
      const words = new Uint32Array(buffer, page, pageBytes / 4);
      return this.#filled.has(page) || words[0] !== (page < this.#heapStart ? 0 : mark) || words.some((word, i) => i > 0 && word !== 0);
    });
    return touched.length * stride > this.#limit;
  }

  /** @returns {WebAssembly.ModuleImports} */
  imports() {
    return {
      __boardlab_filled: (/** @type {number} */ at, /** @type {number} */ bytes) => {
        for (const page of samples(at >>> 0, (at >>> 0) + (bytes >>> 0))) this.#filled.add(page);
      },
      __wrap_sbrk: (/** @type {number} */ bytes) => this.#grow(bytes >>> 0),
    };
  }

  /**
   * Marks the new pages, so that filling them with zeros shows too.
   * @param {number} bytes
   * @returns {number} their address
   */
  #grow(bytes) {
    const memory = this.#memory();
    const [end, most] = [memory.buffer.byteLength, 2 ** 31];
    if (bytes === 0) return end;
    const passesALimit = Math.floor((end + bytes) / (this.#limit / 4)) > Math.floor(end / (this.#limit / 4));
    if (end + bytes > most || (passesALimit && this.exceeded())) throw new Stop("memory");
    memory.grow(bytes >>> 16);
    this.#heapStart = Math.min(this.#heapStart, end);
    for (const page of samples(end, end + bytes)) new Uint32Array(memory.buffer, page, 1)[0] = mark;
    return end;
  }
}

/**
 * @param {number} from
 * @param {number} to
 * @returns {number[]} the sampled pages between two addresses
 */
function samples(from, to) {
  const first = Math.ceil(from / stride);
  return Array.from({ length: Math.max(0, Math.ceil(to / stride) - first) }, (_, i) => (first + i) * stride);
}
