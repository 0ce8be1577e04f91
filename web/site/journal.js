// Changes on their way to the database, in localStorage: that is written at once, and every tab sees
// it. Saves from before there was a database are here under the same names, and so move the same way.

const PREFIX = "glyph-arcade/";
const SUFFIX = ".json";
const REMOVED = "\0removed";

/** @param {string} key */
const nameOf = (key) => PREFIX + key + SUFFIX;

/** Blocked storage has no entries. */
export const journal = {
  /** @param {string} key It gives `null` for a removal, and `undefined` if there is no entry. */
  read(key) {
    const text = unlessBlocked(() => localStorage.getItem(nameOf(key))) ?? undefined;
    return text === REMOVED ? null : text;
  },

  keys: () =>
    (unlessBlocked(() => Object.keys(localStorage)) ?? [])
      .filter((name) => name.startsWith(PREFIX) && name.endsWith(SUFFIX))
      .map((name) => name.slice(PREFIX.length, -SUFFIX.length)),

  /** @type {(key: string, text: string | null) => boolean} Whether there was room. */
  note: (key, text) => unlessBlocked(() => (localStorage.setItem(nameOf(key), text ?? REMOVED), true)) ?? false,

  /** @type {(key: string, text: string | null | undefined) => void} It leaves a later entry alone. */
  strike(key, text) {
    if (journal.read(key) === text) unlessBlocked(() => localStorage.removeItem(nameOf(key)));
  },

  /** @param {string} name Whether it is the first time on this device that this is asked. */
  isFirst(name) {
    const isFirst = !journal.has(name);
    unlessBlocked(() => localStorage.setItem(PREFIX + name, "yes"));
    return isFirst;
  },

  /** @param {string} name */
  has: (name) => Boolean(unlessBlocked(() => localStorage.getItem(PREFIX + name))),
};

/**
 * @template T
 * @param {() => T} use
 */
function unlessBlocked(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
