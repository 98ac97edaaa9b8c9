// The files and descriptors that a Python solution sees.
import { Output, errorBytes } from "./output.js";

/** @import { Reply } from "./serve.js" */

/** @typedef {{fd: number, path: string, position: number}} Stream */

/**
 * The part of Emscripten's file system that is used here.
 * @typedef {object} FileSystem
 * @property {(Stream | null)[]} streams
 * @property {(path: string, flags: string | number, mode?: number) => Stream} open
 * @property {(stream: Stream) => void} close
 * @property {(stream: Stream, ...rest: unknown[]) => number} read
 * @property {(stream: Stream, buffer: Uint8Array, offset: number, length: number, ...rest: unknown[]) => number} write
 * @property {(path: string) => Uint8Array} readFile
 * @property {(path: string, content: string) => void} writeFile
 * @property {(path: string) => void} mkdir
 * @property {(path: string) => void} chdir
 * @property {(path: string) => void} unlink
 * @property {(target: string, path: string) => void} symlink
 * @property {(path: string) => {exists: boolean}} analyzePath
 */

const [replyFile, recordingFile] = ["/tmp/reply", "/tmp/recording"];
const [stdin, stdout, stderr] = ["/tmp/stdin", "/tmp/stdout", "/tmp/stderr"];

export class Disk {
  /** Whether the answer is longer than the limit. */
  flooded = false;

  #fs;
  #limit = Infinity;
  #folders = 0;
  #folder = "";
  #file = "";
  #readStdin = false;
  #readFile = false;
  /** @type {Set<string>} */
  #written = new Set();
  /** @type {Set<string>} */
  #missed = new Set();

  /** @param {FileSystem} fs */
  constructor(fs) {
    this.#fs = fs;
    for (const path of [stdin, stdout, stderr]) {
      fs.unlink(path.replace("tmp", "dev"));
      fs.symlink(path, path.replace("tmp", "dev"));
    }

    const { open, read, write } = fs;
    fs.open = (path, ...rest) => {
      try {
        const stream = open(path, ...rest);
        this.#readFile ||= stream.path === this.#folder + this.#file;
        return stream;
      } catch (error) {
        const name = String(path).replace(this.#folder, "");
        if (!name.startsWith("/lib/") && !name.endsWith(".py")) this.#missed.add(name);
        throw error;
      }
    };
    fs.read = (stream, ...rest) => {
      this.#readStdin ||= stream.path === stdin;
      return read(stream, ...rest);
    };
    fs.write = (stream, buffer, offset, length, ...rest) => {
      if (stream.path.startsWith(this.#folder)) this.#written.add(stream.path);
      const room = stream.path === replyFile || stream.path === recordingFile ? length : Math.min(length, Math.max(0, this.#limit + 1 - stream.position));
      write(stream, buffer, offset, room, ...rest); // a log may be long, and loses its end
      this.flooded ||= stream.path === stdout && stream.position > this.#limit;
      return length;
    };
  }

  /**
   * Gives the next run a new folder and new standard streams.
   * @param {string} input
   * @param {string} file the name of a file that also holds the input, or ""
   * @param {number} limit the bytes kept of each output
   * @param {Record<string, string>} [files] more to read, by name
   */
  reset(input, file, limit, files = {}) {
    const fs = this.#fs;
    for (const stream of fs.streams) if (stream) fs.close(stream);
    for (const path of this.#written) if (fs.analyzePath(path).exists) fs.unlink(path);
    [this.#folder, this.#file, this.#limit] = [`/tmp/${++this.#folders}/`, file, Infinity];
    fs.mkdir(this.#folder);
    fs.chdir(this.#folder);
    fs.writeFile(replyFile, "{}");
    fs.writeFile(recordingFile, "");
    fs.writeFile(stdin, input);
    if (file) fs.writeFile(file, input);
    for (const [name, text] of Object.entries(files)) fs.writeFile(name, text);
    fs.open(stdin, "r");
    fs.open(stdout, "w");
    fs.open(stderr, "w");
    this.#limit = limit;
    this.flooded = this.#readStdin = this.#readFile = false;
    this.#written.clear();
    this.#missed.clear();
  }

  /** @returns {string} what harness.py has to say, in JSON */
  reply() {
    return this.#text(replyFile, Infinity);
  }

  /** @returns {Reply} */
  results() {
    const written = [...this.#written].filter((path) => this.#fs.analyzePath(path).exists);
    return {
      readStdin: this.#readStdin,
      readFile: this.#readFile,
      missed: [...this.#missed],
      recording: this.#text(recordingFile, 1 << 24),
      stdout: this.#text(stdout, this.#limit),
      stderr: this.#text(stderr, errorBytes),
      files: Object.fromEntries(written.map((path) => [path.slice(this.#folder.length), this.#text(path, this.#limit)])),
    };
  }

  /**
   * @param {string} path
   * @param {number} limit
   */
  #text(path, limit) {
    const output = new Output(limit);
    output.write(this.#fs.readFile(path));
    return output.text;
  }
}
