// The IndexedDB of app/internal/library: a head and a body under each key. They
// lie in two stores, so that listing the heads reads no body. Lists of strings
// cross to and from Go as lines, which takes one call.
{
  const STORES = ["heads", "bodies"];
  const channel = globalThis.BroadcastChannel && new BroadcastChannel("boardlab.library");

  /** @type {IDBDatabase | undefined} */
  let database;
  /** @type {Promise<IDBDatabase> | undefined} */
  let opening;
  /** @type {Promise<unknown> | undefined} */
  let persisting;

  /** @returns {Promise<IDBDatabase>} */
  const open = () =>
    new Promise((resolve, reject) => {
      const request = indexedDB.open("boardlab", 1);
      request.addEventListener("upgradeneeded", () => STORES.forEach((name) => request.result.createObjectStore(name)));
      request.addEventListener("success", () => {
        database = request.result;
        database.addEventListener("versionchange", () => request.result.close());
        resolve(database);
      });
      request.addEventListener("error", () => reject(request.error));
    });

  /**
   * Once the database is open, the transaction starts before this returns, as it must in a tab that is closing.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(heads: IDBObjectStore, bodies: IDBObjectStore) => T} use
   * @returns {Promise<T>} what use returned, once the transaction is complete
   */
  const transact = async (mode, use) => {
    /** @type {IDBTransaction | undefined} */
    let transaction;
    try {
      const started = (transaction = (database ?? (await (opening ??= open()))).transaction(STORES, mode));
      const result = use(started.objectStore("heads"), started.objectStore("bodies"));
      started.commit();
      transaction = undefined;
      return await new Promise((resolve, reject) => {
        started.addEventListener("complete", () => resolve(result));
        started.addEventListener("abort", () => reject(started.error));
      });
    } catch (error) {
      transaction?.abort();
      database?.close(); // the next try opens it again, in case it was lost
      database = opening = undefined;
      throw error;
    }
  };

  /** @param {string} text */
  const lines = (text) => text.split("\n").filter(Boolean);

  window.boardlabDatabase = {
    heads: async () => (await transact("readonly", (heads) => heads.getAll())).result.join("\n"),

    bodies: async (keys) => {
      const requests = await transact("readonly", (_, bodies) => lines(keys).map((key) => bodies.get(key)));
      return requests.map((request) => request.result).join("\n");
    },

    write: async (key, head, body, remove) => {
      await transact("readwrite", (heads, bodies) => {
        for (const old of lines(remove)) {
          heads.delete(old);
          bodies.delete(old);
        }
        if (key) {
          heads.put(head, key);
          bodies.put(body, key);
        }
      });
      channel?.postMessage([key && head, remove]);
      persisting ??= navigator.storage?.persist?.().catch(() => false);
      return "";
    },

    watch: (written) => channel?.addEventListener("message", ({ data: [head, removed] }) => written(head, removed)),
  };
}
