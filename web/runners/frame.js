// The script of the sandboxed frame. The frame has an origin of its own, so it has
// no storage, and its policy allows no request. A worker that it starts from a
// blob inherits both. server.Policy holds this script's hash.
addEventListener("message", ({ source, ports: [control] }) => {
  if (source !== parent) return;

  /** @type {Map<string, Worker>} */
  const workers = new Map();

  // Each message ends the last worker of that name, and starts another if it has a script.
  control.onmessage = (/** @type {MessageEvent<{name: string, script?: Blob}>} */ { data: { name, script }, ports }) => {
    workers.get(name)?.terminate();
    if (!script) return;
    const worker = new Worker(URL.createObjectURL(script));
    workers.set(name, worker);
    worker.onerror = (event) => {
      event.preventDefault();
      control.postMessage(name);
    };
    worker.postMessage(null, [...ports]);
  };
});
