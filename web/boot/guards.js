// Guards go-app against what would stop it before the app could say a word.
// The scripts in this folder are joined into web/boot.js, which runs first.
"use strict";
{
  /** go-app panics on a stray % in the fragment, and has no route for index.html. */
  const mendAddress = () => {
    const path = location.pathname.replace(/\/index\.html$/, "/");
    const fragment = location.hash.replace(/%(?![0-9a-f]{2})/gi, "%25");
    if (path !== location.pathname || fragment !== location.hash) {
      history.replaceState(history.state, "", path + location.search + fragment);
    }
  };
  mendAddress();
  addEventListener("popstate", mendAddress);

  /** @returns {Pick<Storage, "getItem" | "setItem" | "removeItem">} storage that lasts until a reload */
  const memoryStorage = () => {
    /** @type {Map<string, string>} */
    const items = new Map();
    // The methods are inherited, as go-app takes the object's own keys for items.
    return Object.create({
      getItem: (/** @type {string} */ key) => items.get(key) ?? null,
      setItem: (/** @type {string} */ key, /** @type {string} */ value) => void items.set(key, String(value)),
      removeItem: (/** @type {string} */ key) => void items.delete(key),
    });
  };

  // go-app uses both of these as it starts. Where site data is blocked they
  // throw, and Go cannot recover from a property that throws.
  try {
    localStorage.getItem("boardlab.lang");
  } catch {
    Object.defineProperty(window, "localStorage", { value: memoryStorage() });
  }
  try {
    new BroadcastChannel("boardlab").close();
  } catch {
    Object.defineProperty(window, "BroadcastChannel", { value: undefined });
  }
}
