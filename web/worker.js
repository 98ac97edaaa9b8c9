// Starts cmd/wasm/bot. Any failure reaches the page as the worker's error event.
"use strict";
importScripts("../wasm_exec.js");

/** @returns {Promise<never>} the program runs until it fails */
async function run() {
  const response = await fetch("worker.wasm");
  if (!response.ok) throw new Error(`${response.url}: HTTP ${response.status}`);
  const go = new Go();
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), go.importObject);
  await go.run(instance);
  throw new Error("the Lines bot has stopped");
}

run().catch(reportError);
