// Collects what a program prints, in bounded memory.

/** How much of standard error is kept. */
export const errorBytes = 4096;

export class Output {
  #decoder = new TextDecoder("utf-8", { ignoreBOM: true }); // a judge sees the mark
  #text = "";
  #limit;
  #bytes = 0;

  /** @param {number} limit the bytes to keep */
  constructor(limit) {
    this.#limit = limit;
  }

  /** @param {Uint8Array} data */
  write(data) {
    if (this.#bytes < this.#limit) this.#text += this.#decoder.decode(data.subarray(0, this.#limit - this.#bytes), { stream: true });
    this.#bytes += data.length;
  }

  get overflowed() {
    return this.#bytes > this.#limit;
  }

  get text() {
    return this.overflowed ? `${this.#text}…\n` : (this.#text += this.#decoder.decode());
  }
}

/**
 * @param {unknown} error
 * @returns {boolean} whether the browser's own stack ran out
 */
export function isStackOverflow(error) {
  return /Maximum call stack|too much recursion/.test(String(error));
}
