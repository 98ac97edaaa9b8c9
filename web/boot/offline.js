// Installs the service worker, and tells the app when a new release is ready.
try {
  const workers = navigator.serviceWorker;
  const script = new URL("../app-worker.js", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  const started = new Promise((resolve) => addEventListener("boardlab:started", resolve));
  const firstAnswerMillis = 500;
  const updateMillis = 60 * 60 * 1000;

  // The first worker to take over has this very release; any later one is newer.
  let controlled = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (controlled) started.then(() => goappOnUpdate());
    controlled = true;
  });

  // Registering only now lets the worker take the app from the browser's cache,
  // and keeps its other downloads out of the first answer's way.
  started
    .then(() => new Promise((resolve) => setTimeout(resolve, firstAnswerMillis)))
    .then(() => workers.register(script))
    .then((registration) => {
      const update = () => document.hidden || registration.update().catch(() => {}); // offline
      document.addEventListener("visibilitychange", update);
      setInterval(update, updateMillis);
      if (controlled) update();
    })
    .catch((error) => console.info("Boardlab will not work offline:", error));
} catch (error) {
  // Service workers are blocked, or the page is on plain HTTP.
  console.info("Boardlab will not work offline:", error);
}
