// The script of the sandboxed frame. The frame has an origin of its own, so it has
// no storage, and its policy allows no request. A worker that it starts from a
// blob inherits both. server.Policy holds this script's hash.
addEventListener("message", ({ source, ports: [control] }) => {
  if (source !== parent) return;

  /** @type {Worker | undefined} */
  let worker;

  // Each message ends the last worker, and starts another if it has a script.
  control.onmessage = (/** @type {MessageEvent<Blob | null>} */ { data: script, ports }) => {
    worker?.terminate();
    if (!script) return;
    worker = new Worker(URL.createObjectURL(script));
    worker.onerror = (event) => {
      event.preventDefault();
      control.postMessage("failed");
    };
    worker.postMessage(null, [...ports]);
  };
});
