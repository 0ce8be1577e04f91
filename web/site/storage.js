// Keeps the saves in localStorage, for `src/shell/web/storage.rs`. Any call throws if that is blocked.

const PREFIX = "glyph-arcade/";
const SUFFIX = ".json";

/** @param {string} key */
const nameOf = (key) => PREFIX + key + SUFFIX;

export const storage = {
  /** @param {string} key */
  read: (key) => localStorage.getItem(nameOf(key)),

  /** @type {(key: string, text: string) => void} */
  write: (key, text) => localStorage.setItem(nameOf(key), text),

  /** @param {string} key */
  remove: (key) => localStorage.removeItem(nameOf(key)),

  /** @param {string} folder */
  keys: (folder) =>
    Object.keys(localStorage)
      .filter((name) => name.startsWith(`${PREFIX}${folder}/`) && name.endsWith(SUFFIX))
      .map((name) => name.slice(PREFIX.length, -SUFFIX.length)),

  /** @param {string} key */
  setAside(key) {
    let number = 1;
    const name = () => `${nameOf(key)}.damaged-${number}`;
    while (localStorage.getItem(name()) !== null) number++;
    localStorage.setItem(name(), storage.read(key) ?? "");
    storage.remove(key);
  },
};
