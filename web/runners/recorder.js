// Records a C or C++ solution's arrays, as the events of solver/trace. watch.h calls it.
import { Stop } from "./checks.js";

/** @import { Watch } from "./serve.js" */

/** @typedef {{name: string, wanted: boolean, reads: number, events: number, object: number, rows: string[]}} Variable */

export class Recorder {
  /** @type {string[]} */
  events = [];

  #memory;
  #watch;
  #deadline;
  /** @type {Map<number, Variable>} by the address of the name */
  #variables = new Map();
  /** @type {Set<number>} */
  #conditions = new Set();
  /** @type {string[]} those of the variable that is being read */
  #rows = [];
  #polls = 0;

  /**
   * @param {() => WebAssembly.Memory} memory
   * @param {Watch} watch
   * @param {number} millis
   */
  constructor(memory, watch, millis) {
    this.#memory = memory;
    this.#watch = watch;
    this.#deadline = performance.now() + 0.8 * millis; // the recording is lost if the worker has to be ended
  }

  /** @returns {WebAssembly.ModuleImports} */
  imports() {
    return {
      __boardlab_wants: this.#wants.bind(this),
      __boardlab_row: this.#row.bind(this),
      __boardlab_seen: this.#seen.bind(this),
      __boardlab_tested: (/** @type {number} */ line, /** @type {number} */ bound) => {
        if (!this.#conditions.has(line)) this.#record({ Line: line, Bound: bound === 1 });
        this.#conditions.add(line);
      },
    };
  }

  /** @param {number} address */
  #variable(address) {
    let variable = this.#variables.get(address);
    if (!variable) {
      const [name] = new TextDecoder().decode(new Uint8Array(this.#memory().buffer, address, 100)).split("\0");
      const wanted = this.#watch.names?.includes(name) ?? true;
      variable = { name, wanted, reads: 0, events: 0, object: 0, rows: [] };
      this.#variables.set(address, variable);
    }
    return variable;
  }

  /**
   * A condition writes nothing, so it is worth a look ever more rarely.
   * @param {number} name
   * @param {number} line 0 in a condition
   */
  #wants(name, line) {
    if (++this.#polls % 1024 === 0 && performance.now() > this.#deadline) throw new Stop("time");
    const variable = this.#variable(name);
    variable.reads = line ? 0 : variable.reads + 1;
    this.#rows = [];
    return variable.wanted && (variable.reads & (variable.reads - 1)) === 0;
  }

  /**
   * @param {number} start
   * @param {number} count of cells, which may be far too many
   * @param {number} size of a cell, whose first byte stands for it
   * @param {number} flat whether this row is the whole array
   * @returns {boolean} whether another row is wanted
   */
  #row(start, count, size, flat) {
    const { side } = this.#watch;
    const bytes = new Uint8Array(this.#memory().buffer);
    let text = "";
    for (let i = 0; i < Math.min(count, flat ? side * side : side); i++) text += String.fromCharCode(0x100 + (bytes[start + i * size] ?? 0));
    return this.#rows.push(text) < side;
  }

  /**
   * @param {number} name
   * @param {number} line
   * @param {number} object
   */
  #seen(name, line, object) {
    const [variable, rows] = [this.#variable(name), this.#rows];
    const changed = [...rows.entries()].filter(([i, row]) => row !== variable.rows[i]);
    if (changed.length === 0 && rows.length === variable.rows.length && object === variable.object) return;
    Object.assign(variable, { object, rows });
    if (!this.#watch.names && ++variable.events > this.#watch.events / 8) variable.wanted = false;
    this.#record({ Line: line, Name: variable.name, Object: object, Len: rows.length, Rows: Object.fromEntries(changed) });
  }

  /** @param {object} event */
  #record(event) {
    if (this.events.push(JSON.stringify(event)) >= this.#watch.events) throw new Stop("output");
  }
}
