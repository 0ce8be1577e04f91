// The IndexedDB database that holds the saves: texts under their keys.

const NAME = "glyph-arcade";
const TABLE = "saves";
/** Some browsers never answer, and the game must start all the same. */
const LONGEST_WAIT_MS = 15_000;

/**
 * @typedef {object} Change
 * @property {string | null} text `null` removes the document.
 * @property {string | null} base What the database was thought to hold when the change was made.
 */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Database {
  /** @type {Promise<IDBDatabase> | undefined} */
  #connection;

  /** A browser may close the connection of a tab in the background, so it is made on demand. */
  #connect() {
    return (this.#connection ??= new Promise((resolve, reject) => {
      const request = indexedDB.open(NAME, 1);
      request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
      resultOf(request).then(resolve, reject);
      setTimeout(reject, LONGEST_WAIT_MS, new Error("IndexedDB does not answer."));
    }));
  }

  /** @param {IDBTransactionMode} mode */
  async #table(mode) {
    try {
      return (await this.#connect()).transaction(TABLE, mode, { durability: "strict" }).objectStore(TABLE);
    } catch (error) {
      this.#connection = undefined;
      throw error;
    }
  }

  /** @returns {Promise<Map<string, string>>} */
  async readAll() {
    const table = await this.#table("readonly");
    const [keys, texts] = await Promise.all([resultOf(table.getAllKeys()), resultOf(table.getAll())]);
    return new Map(keys.map((key, index) => [String(key), texts[index]]));
  }

  /**
   * @param {string[]} keys
   * @returns {Promise<(string | undefined)[]>}
   */
  async read(keys) {
    const table = await this.#table("readonly");
    return Promise.all(keys.map((key) => resultOf(table.get(key))));
  }

  /**
   * Makes all of the changes or none.
   * @param {Map<string, Change>} changes
   * @param {(key: string, text: string) => [string, string] | undefined} rescue
   *   Is given each text that a change replaces without knowing of it, and says what to keep of it.
   * @returns {Promise<Map<string, string | null>>} All that was written.
   */
  async commit(changes, rescue) {
    const table = await this.#table("readwrite");
    /** @type {Map<string, string | null>} */
    const written = new Map();
    /** @type {(key: string, text: string | null) => void} */
    const put = (key, text) => {
      written.set(key, text);
      void (text === null ? table.delete(key) : table.put(text, key));
    };
    for (const [key, { text, base }] of changes) {
      const request = table.get(key);
      request.onsuccess = () => {
        const rescued = [undefined, base, text].includes(request.result) ? undefined : rescue(key, request.result);
        if (rescued) put(...rescued);
        put(key, text);
      };
    }
    return new Promise((resolve, reject) => {
      table.transaction.oncomplete = () => resolve(written);
      table.transaction.onabort = () => reject(table.transaction.error);
    });
  }
}
