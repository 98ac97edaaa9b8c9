// Starts cmd/wasm/stress. Any failure reaches the page as the worker's error event.
"use strict";
importScripts("wasm_exec.js");

/** @returns {Promise<never>} the program runs until it fails */
async function run() {
  const { download } = await import("./host.js");
  const runtimes = RUNTIMES;
  const folder = location.pathname.split("/").at(-2) ?? "";
  Object.assign(self, { runtimes: runtimes.replaceAll("WORKERS", folder) });
  await download(JSON.parse(runtimes.replaceAll("WORKERS", folder)).search.files, () => {});
  const go = new Go();
  const { instance } = await WebAssembly.instantiateStreaming(fetch("search.wasm"), go.importObject);
  await go.run(instance);
  throw new Error("the search has stopped");
}

run().catch(reportError);
