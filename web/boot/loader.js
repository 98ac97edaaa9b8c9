// Loads and runs the app, and says so if it cannot, or if the app stops later.
// Once the app runs, the window gets a "boardlab:started" event.
addEventListener("DOMContentLoaded", async () => {
  const panel = /** @type {HTMLElement} */ (document.getElementById("boot"));
  const progress = /** @type {HTMLProgressElement} */ (panel.querySelector("progress"));
  const detail = /** @type {HTMLElement} */ (panel.querySelector("code"));
  panel.querySelector("button")?.addEventListener("click", () => location.reload());

  /** @returns {string} the language that the user chose, or else the browser's */
  const language = () =>
    [localStorage.getItem("boardlab.lang") ?? "", ...navigator.languages]
      .map((tag) => tag.toLowerCase().split(/[^a-z]/).find(Boolean))
      .find((code) => code === "en" || code === "ru") ?? "en";

  /**
   * @param {"loading" | "failed" | "stopped"} state
   * @param {unknown} [cause] the first one given stays on show
   */
  const show = (state, cause = "") => {
    panel.lang = language();
    panel.dataset.state = state;
    detail.textContent ||= String(cause);
    if (!panel.isConnected) document.body.append(panel);
  };

  /**
   * Counts unpacked bytes against the size known at build time, so the bar is
   * true whichever way the host compresses.
   * @param {Response} response
   */
  const trackProgress = async (response) => {
    const reader = response.body?.getReader();
    for (let chunk; (chunk = (await reader?.read())?.value); ) {
      progress.value += chunk.length;
    }
  };

  /**
   * @param {WebAssembly.Imports} imports
   * @returns {Promise<WebAssembly.Instance>}
   */
  const load = async (imports) => {
    const response = await fetch(String(panel.dataset.wasm));
    if (!response.ok) throw new Error(`${response.url}: HTTP ${response.status}`);
    const [, { instance }] = await Promise.all([
      trackProgress(response.clone()),
      // Streaming needs the right media type, which some static hosts lack.
      response.headers.get("Content-Type") === "application/wasm"
        ? WebAssembly.instantiateStreaming(response, imports)
        : response.arrayBuffer().then((bytes) => WebAssembly.instantiate(bytes, imports)),
    ]);
    return instance;
  };

  /**
   * @param {Go} go
   * @param {WebAssembly.Instance} instance
   */
  const run = (go, instance) => {
    panel.remove();
    // A panic ends in exit. A trap, such as a stack overflow, ends in an
    // exception from wherever the program was entered.
    go.exit = (/** @type {number} */ status) => show("stopped", `exit status ${status}`);
    const resume = go._resume.bind(go);
    go._resume = () => {
      try {
        resume();
      } catch (error) {
        show("stopped", error);
        throw error;
      }
    };
    go.run(instance).catch((/** @type {unknown} */ error) => show("stopped", error));
  };

  show("loading");
  try {
    if (typeof goappGetenv !== "function") throw new Error("app.js did not load");
    const go = new Go();
    run(go, await load(go.importObject));
    dispatchEvent(new Event("boardlab:started"));
  } catch (error) {
    show("failed", error);
  }
});
