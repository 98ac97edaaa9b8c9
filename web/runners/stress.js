// Starts cmd/wasm/stress, and starts runtimes for it in the sandboxed frame. Any
// failure reaches the page as the worker's error event.
import { download, forget, keepScript } from "./download.js";
import { unpack } from "./unpack.js";

/** @type {Promise<MessagePort>} to frame.js; it is the page's first message */
const frame = new Promise((resolve) => addEventListener("message", ({ ports }) => resolve(ports[0]), { once: true }));

/** @type {Map<string, () => void>} what to call if a runtime fails, by its name */
const failures = new Map();

/** @param {string} name of a runtime that did not load */
const forgetRuntime = (name) => void forget(RUNTIMES[name].files);

/**
 * @param {string} name of a runtime
 * @param {(done: number, total: number) => void} loaded is told how many bytes have arrived
 * @param {(message: string) => void} receive
 * @param {() => void} fail
 * @returns {{send(message: string): void, close(): void}}
 */
function startRuntime(name, loaded, receive, fail) {
  const { script, files, bytes } = RUNTIMES[name];
  const { port1: port, port2: workersPort } = new MessageChannel();
  port.onmessage = ({ data }) => (typeof data === "string" ? receive(data) : fail());

  // The size that the page announces includes this worker's own.
  const own = RUNTIMES.stress.bytes;
  const start = async () => {
    const [control, contents] = await Promise.all([frame, download(files, (done) => loaded(own + done, own + bytes))]);
    failures.set(name, fail);
    control.onmessage = ({ data: failed }) => failures.get(failed)?.();
    control.postMessage({ name, script: await unpack(contents[script], "text/javascript").blob() }, [workersPort]);
    port.postMessage(contents);
  };
  start().catch(fail);

  return {
    send: (message) => port.postMessage(message),
    close() {
      port.onmessage = null;
      failures.delete(name);
      frame.then((control) => control.postMessage({ name }));
    },
  };
}

/** @returns {Promise<never>} the program runs until it fails */
async function run() {
  const { files } = RUNTIMES.stress;
  const [contents] = await Promise.all([download(files, () => {}), keepScript()]);
  const go = new Go();
  const { instance } = await WebAssembly.instantiateStreaming(unpack(contents["stress.wasm"], "application/wasm"), go.importObject).catch(async (error) => {
    await forget(files);
    throw error;
  });
  Object.assign(self, { startRuntime, forgetRuntime });
  await go.run(instance);
  throw new Error("the stress worker has stopped");
}

run().catch(reportError);
