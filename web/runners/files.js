// The files and descriptors that a C or C++ solution sees.
import { ConsoleStdout, File, OpenFile, PreopenDirectory, wasi } from "@bjorn3/browser_wasi_shim";
import { Stop } from "./checks.js";
import { Output, errorBytes } from "./output.js";

/** @import { Reply, Test } from "./serve.js" */

/**
 * @param {Output} output
 * @param {boolean} limited whether too much of it ends the run; a log may be long
 */
function sink(output, limited) {
  return new ConsoleStdout((data) => {
    output.write(data);
    if (limited && output.overflowed) throw new Stop("output");
  });
}

/**
 * On a terminal, testlib would colour its messages.
 * @param {ConsoleStdout} stream
 */
function asFile(stream) {
  const { fdstat } = stream.fd_fdstat_get();
  if (fdstat) fdstat.fs_filetype = wasi.FILETYPE_REGULAR_FILE;
  stream.fd_fdstat_get = () => ({ ret: wasi.ERRNO_SUCCESS, fdstat });
  return stream;
}

/** A program's standard streams, and a folder that has no file but the test's. */
export class Files {
  /** @type {Map<string, Output>} */
  #written = new Map();
  /** @type {Set<string>} */
  #missed = new Set();
  #readStdin = false;
  #readFile = false;
  #test;
  #stdout;
  #stderr = new Output(errorBytes);

  /** @param {Test} test */
  constructor(test) {
    this.#test = test;
    this.#stdout = new Output(test.output);
  }

  descriptors() {
    const { file, input } = this.#test;
    const folder = new PreopenDirectory("/", new Map(file ? [[file, fileOf(input)]] : []));
    folder.path_open = (_lookup, path, flags) => {
      const opened = this.#open(path.replace(/^\.\//, ""), flags);
      return { ret: opened ? wasi.ERRNO_SUCCESS : wasi.ERRNO_NOENT, fd_obj: opened };
    };
    return [...["dev/stdin", "dev/stdout", "dev/stderr"].flatMap((path) => this.#open(path, 0) ?? []), folder];
  }

  /**
   * @param {string} path
   * @param {number} flags
   * @returns {OpenFile | ConsoleStdout | null}
   */
  #open(path, flags) {
    if (path === "dev/stdin") return this.#stdin();
    if (path === "dev/stdout") return sink(this.#stdout, true);
    if (path === "dev/stderr") return asFile(sink(this.#stderr, false));
    if (path === "dev/null") return sink(new Output(0), false);
    const earlier = this.#written.get(path);
    if (flags & wasi.OFLAGS_CREAT) {
      const output = earlier && !(flags & wasi.OFLAGS_TRUNC) ? earlier : new Output(this.#test.output);
      this.#written.set(path, output);
      return sink(output, false);
    }
    if (earlier) return new OpenFile(fileOf(earlier.text));
    if (this.#test.files && Object.hasOwn(this.#test.files, path)) return new OpenFile(fileOf(this.#test.files[path]));
    if (path === this.#test.file) {
      this.#readFile = true;
      return new OpenFile(fileOf(this.#test.input));
    }
    if (!this.#missed.has(path) && this.#missed.size < 8) {
      this.#missed.add(path);
      postMessage({ reply: this.#reading() });
    }
    return null;
  }

  #stdin() {
    const stream = new OpenFile(fileOf(this.#test.input));
    stream.fd_read = (size) => {
      if (!this.#readStdin && this.#missed.size > 0) postMessage({ reply: { readStdin: true } });
      this.#readStdin = true;
      return OpenFile.prototype.fd_read.call(stream, size);
    };
    return stream;
  }

  /** @returns {Reply} */
  #reading() {
    return { missed: [...this.#missed], readStdin: this.#readStdin, readFile: this.#readFile };
  }

  /** @returns {Reply} */
  results() {
    const files = Object.fromEntries(Array.from(this.#written, ([name, { text }]) => [name, text]));
    return { ...this.#reading(), files, stdout: this.#stdout.text, stderr: this.#stderr.text };
  }
}

/** @param {string} text */
function fileOf(text) {
  return new File(new TextEncoder().encode(text));
}
