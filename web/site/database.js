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

/**
 * @template T
 * @param {Promise<T>} answer
 * @returns {Promise<T>}
 */
export function inTime(answer) {
  return new Promise((resolve, reject) => {
    answer.then(resolve, reject);
    setTimeout(reject, LONGEST_WAIT_MS, new Error("IndexedDB does not answer."));
  });
}

/**
 * @param {IDBTransaction} transaction
 * @returns {boolean} False if it has ended, or is about to.
 */
function abort(transaction) {
  try {
    transaction.abort();
    return true;
  } catch {
    return false;
  }
}

export class Database {
  /** @type {Promise<IDBDatabase> | undefined} */
  #connection;
  /** @type {Promise<unknown> | undefined} From when the page is left until the player comes back to it. */
  #absence;

  constructor() {
    window.addEventListener("pagehide", ({ persisted }) => {
      if (persisted) this.#absence = new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
    });
  }

  /** A browser may close the connection of a tab in the background, so it is made on demand. */
  #connect() {
    if (this.#connection) return this.#connection;
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
    return (this.#connection = inTime(resultOf(request)));
  }

  /** @param {IDBTransactionMode} mode */
  async #table(mode) {
    try {
      const connection = await this.#connect();
      await this.#absence;
      return connection.transaction(TABLE, mode, { durability: "strict" }).objectStore(TABLE);
    } catch (error) {
      this.#connection = undefined;
      throw error;
    }
  }

  /**
   * WebKit freezes a page that is left, and its transactions would lock every later page out. So they
   * are given up, and begun again if the player comes back.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(table: IDBObjectStore) => Promise<T>} work
   * @returns {Promise<T>}
   */
  async #transact(mode, work) {
    const table = await this.#table(mode);
    let isGivenUp = false;
    const giveUp = (/** @type {PageTransitionEvent} */ { persisted }) => (isGivenUp ||= persisted && abort(table.transaction));
    window.addEventListener("pagehide", giveUp);
    try {
      return await work(table);
    } catch (error) {
      // One that has waited too long is still in the queue.
      abort(table.transaction);
      if (!isGivenUp) throw error;
    } finally {
      window.removeEventListener("pagehide", giveUp);
    }
    return this.#transact(mode, work);
  }

  /** @returns {Promise<Map<string, string>>} */
  readAll() {
    return this.#transact("readonly", async (table) => {
      // The keys come at once unless another page holds a lock. Large texts may take their time.
      const [keys, texts] = await Promise.all([inTime(resultOf(table.getAllKeys())), resultOf(table.getAll())]);
      return new Map(keys.map((key, index) => [String(key), texts[index]]));
    });
  }

  /**
   * @param {string[]} keys
   * @returns {Promise<(string | undefined)[]>}
   */
  read(keys) {
    return this.#transact("readonly", (table) => Promise.all(keys.map((key) => resultOf(table.get(key)))));
  }

  /**
   * Makes all of the changes or none.
   * @param {Map<string, Change>} changes
   * @param {(key: string, text: string) => [string, string] | undefined} rescue
   *   Is given each text that a change replaces without knowing of it, and says what to keep of it.
   * @returns {Promise<Map<string, string | null>>} All that was written.
   */
  commit(changes, rescue) {
    return this.#transact("readwrite", (table) => {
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
    });
  }
}
