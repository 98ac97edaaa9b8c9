// Compiles the runtimes' libraries under Node.js: node build.js FOLDER.
// A browser would take 20 s over C++'s header, and 2 s over Python's modules.
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { argv } from "node:process";
import { commands, runLLVM } from "@yowasp/clang";
import { loadPyodide } from "pyodide";
import * as flags from "../flags.js";

/** @import { Tree } from "@yowasp/clang" */

/**
 * @param {URL} folder
 * @returns {Tree}
 */
function readTree(folder) {
  const entries = readdirSync(folder, { withFileTypes: true });
  return Object.fromEntries(entries.map((e) => [e.name, e.isDirectory() ? readTree(new URL(`${e.name}/`, folder)) : readFileSync(new URL(e.name, folder), "utf8")]));
}

const sources = readTree(new URL(".", import.meta.url));

/**
 * @param {string} product
 * @param {"clang" | "clang++"} compiler
 * @param {string[]} args
 */
async function build(product, compiler, args) {
  const files = await commands[compiler]([...args, "-Wall", "-Wextra", "-Werror", "-o", product], sources, { decodeASCII: false });
  writeFileSync(`${argv[2]}/${product}`, /** @type {Uint8Array} */ (files?.[product]));
}

const texts = ["include", "library.h", "imports.txt", "unchecked.txt"].map((name) => [name, sources[name]]);
writeFileSync(`${argv[2]}/texts.json`, JSON.stringify(Object.fromEntries(texts)));

await runLLVM(undefined, {}, { fetchProgress: () => {} });
await build("support.o", "clang", ["-c", "-O2", "-D_WASI_EMULATED_PROCESS_CLOCKS", "support.c"]);
await build("streams.o", "clang++", ["-c", "-O2", "-fno-exceptions", "streams.cpp"]);
const precompile = ["-xc++-header", `-std=${flags.usualStandard}`, "-fpch-instantiate-templates", "-Xclang", "-fno-pch-timestamp"];
await build("library.pch", "clang++", [...precompile, ...flags.common, ...flags.cpp, "library.h"]);

const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
for (const script of ["../harness.py", "../watch.py", "precompile.py"]) python.FS.writeFile(`/lib/${basename(script)}`, readFileSync(new URL(script, import.meta.url)));
const stdlib = python.runPython("import sys; sys.path[1]");
python.runPython(`sys.path.append("/lib"); import harness, watch, precompile; precompile.precompile("${stdlib}")`);
writeFileSync(`${argv[2]}/python_stdlib.zip`, python.FS.readFile(stdlib));
