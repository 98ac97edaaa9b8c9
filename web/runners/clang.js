// The worker that hosts clang. Programs run in a worker of their own, so that
// ending one that hangs does not cost the compiler.
import { read, serve } from "./serve.js";
import * as llvm from "@yowasp/clang";
import * as flags from "./flags.js";
import { Output, errorBytes } from "./output.js";
import { loopLine, sourceLines } from "./symbols.js";

/** @import { Reply, Test, Warning } from "./serve.js" */
/** @import { Report } from "./program.js" */

/**
 * A compilation of app/internal/usercode/stress.
 * @typedef {{source: string, standard: string, allHeaders: boolean, checkOnly: boolean, slow: boolean, watch: boolean,
 *   program: string, headers: Record<string, string> | null}} Unit
 */

/** @typedef {{module: WebAssembly.Module, linesOf(stacks: string[]): Promise<number[][]>, child?: Worker}} Program */

/** @type {llvm.Tree} what library/build.js made */
let library;
/** @type {string} */
let childScript;
/** @type {Record<string, Program>} */
const programs = {};

async function load() {
  const compiler = llvm.runLLVM(undefined, {}, { fetchProgress: () => {} });
  const objects = Promise.all(["support.o", "streams.o", "library.pch"].map(async (name) => [name, await read(name)]));
  await Promise.all([compiler, objects]);
  library = { ...(await (await fetch("texts.json")).json()), ...Object.fromEntries(await objects) };
  childScript = URL.createObjectURL(new Blob([await read("program.js")], { type: "text/javascript" }));
}

/**
 * @param {Unit} unit
 * @returns {string[]}
 */
function argumentsFor({ standard, allHeaders, checkOnly, slow, watch }) {
  const isCpp = standard.includes("++");
  const precompiled = standard === flags.usualStandard && library["library.pch"].length;
  const parsed = ["-include", "prelude.h", ...(isCpp || allHeaders ? ["-include", "bits/stdc++.h"] : [])];
  return [
    isCpp ? ["solution.cpp", ...flags.cpp] : "solution.c",
    `-std=${standard}`,
    precompiled ? ["-include-pch", "library.pch", "-Xclang", "-fno-validate-pch"] : parsed,
    flags.common,
    flags.messages,
    isCpp ? flags.cppMessages : [],
    checkOnly ? ["-fsyntax-only", "-include", "narrow.h"] : ["support.o", isCpp ? "streams.o" : [], flags.link],
    slow ? flags.slow : [],
    watch ? flags.watch : [],
  ].flat(2);
}

/**
 * @param {Unit} unit
 * @returns {Promise<Reply>}
 */
async function compile(unit) {
  /** @type {["clang" | "clang++", string]} */
  const [command, name] = unit.standard.includes("++") ? ["clang++", "solution.cpp"] : ["clang", "solution.c"];
  const messages = new Output(16 * errorBytes);
  const print = (/** @type {Uint8Array | null} */ data) => void (data && messages.write(data));
  try {
    const files = await llvm.commands[command](argumentsFor(unit), { ...unit.headers, ...library, [name]: unit.source }, { stdout: print, stderr: print, decodeASCII: false });
    if (!unit.checkOnly) {
      const binary = /** @type {Uint8Array<ArrayBuffer>} */ (files?.["a.out"]);
      programs[unit.program]?.child?.terminate();
      programs[unit.program] = { module: await WebAssembly.compile(binary), linesOf: sourceLines(binary) };
    }
  } catch (error) {
    if (error instanceof llvm.Exit) return { end: "compile", stderr: messages.text };
    throw error;
  }
  return { stderr: messages.text };
}

/**
 * @param {WebAssembly.Module} program
 * @returns {Promise<Worker>} one that is ready, so that its start is not counted as a run's time
 */
function startChild(program) {
  const worker = new Worker(childScript);
  return new Promise((resolve, reject) => {
    worker.onmessage = () => resolve(worker);
    worker.onerror = () => reject(new Error("program.js did not start"));
    worker.postMessage(program);
  });
}

/**
 * @param {Test} test
 * @returns {Promise<Report[]>} what the run has reported; the last is its end
 */
async function runInChild(test) {
  const program = programs[test.program];
  const worker = (program.child ??= await startChild(program.module));
  return new Promise((resolve, reject) => {
    /** @type {Report[]} */
    const reports = [];
    const timer = setTimeout(() => {
      worker.terminate();
      program.child = undefined;
      resolve([...reports, { reply: { end: "time" } }]);
    }, test.millis);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message));
    };
    worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
      reports.push(data);
      if (!data.last) return;
      clearTimeout(timer);
      resolve(reports);
    };
    worker.postMessage(test);
  });
}

/**
 * @param {Test} test
 * @returns {Promise<Reply>}
 */
async function run(test) {
  /** @type {Reply & {warnings: Warning[]}} */
  const result = { warnings: [] };
  for (const { warning, reply, stacks = [] } of await runInChild(test)) {
    const line = loopLine(await programs[test.program].linesOf(stacks));
    if (warning) result.warnings.push({ ...warning, line: warning.line || line });
    if (reply) Object.assign(result, reply, { line: reply.line || line });
  }
  return result;
}

serve(load, { compile, run });
