// Keeps the saves, for `src/shell/web/storage.rs`. The game reads and writes without waiting, and a
// database cannot do that. So all of it is copied into memory, and a change is noted in the journal
// until the database has it. `docs/saves.md` says what that survives.

import { Database, inTime } from "./database.js";
import { journal } from "./journal.js";

/** Quick changes share a transaction. */
const DELAY_MS = 250;
/** With so many solved levels, or one of their own, a player has something to lose. */
const MANY_SOLVED = 10;
/** Two versions of these are not merged. The later simply wins. */
const UNMERGED = /^(settings$|(places|targets|displaced|damaged)\/)/;

const database = new Database();
const otherTabs = new BroadcastChannel("glyph-arcade");
/** @type {Map<string, string>} What the database holds, as far as this tab has heard. */
let mirror = new Map();
/**
 * `noted` is what the journal was left with, which is an older text if the new one did not fit.
 * @type {Map<string, import("./database.js").Change & { noted: string | null | undefined }>}
 */
const pending = new Map();
/** @type {typeof pending} Those that are in a transaction. */
let committing = new Map();
let isOpen = false;
let hasFailed = false;
let isFlushDue = false;
let flushed = Promise.resolve();
/** @type {(news: string) => void} One of `SavesNews` in `src/shell/web/inbox.rs`. */
let report = () => {};

export const storage = {
  /** @param {string} key */
  read(key) {
    const [change, noted] = [pending.get(key), journal.read(key)];
    if (change && (noted === undefined || noted === change.noted)) return change.text;
    return noted === undefined ? (mirror.get(key) ?? null) : noted;
  },

  /** @type {(key: string, text: string) => void} */
  write(key, text) {
    change(key, text);
    if (/^(drafts|solved|collections)\//.test(key)) askToLast(key);
  },

  /** @param {string} key */
  remove: (key) => change(key, null),

  /** @param {string} folder */
  keys: (folder) =>
    [...new Set([...mirror.keys(), ...pending.keys(), ...journal.keys()])].filter(
      (key) => key.startsWith(`${folder}/`) && storage.read(key) !== null,
    ),

  /** @param {string} key */
  setAside(key) {
    let number = 1;
    while (storage.read(`damaged/${key}-${number}`) !== null) number++;
    change(`damaged/${key}-${number}`, storage.read(key) ?? "");
    change(key, null);
  },
};

/** Without a database the journal is all that there is, and holds about 5 MB. */
export async function openStorage() {
  otherTabs.onmessage = ({ data }) => reread(data).catch(() => undefined);
  try {
    mirror = await database.readAll();
    isOpen = true;
  } catch {
    return;
  }
  // These are from a tab that closed too soon, or from a version without a database.
  for (const key of journal.keys()) {
    const text = journal.read(key);
    if (text !== undefined) pending.set(key, { text, noted: text, base: text === null ? (mirror.get(key) ?? null) : null });
  }
  document.addEventListener("visibilitychange", flush);
  window.addEventListener("pageshow", ({ persisted }) => persisted && catchUp().catch(() => undefined));
  // Another page may hold a lock. The journal then keeps the changes until it lets go.
  await inTime(flush()).catch(() => undefined);
}

/** A page that comes back from the browser's history has heard nothing of the pages after it. */
async function catchUp() {
  for (const [key, { noted }] of pending) {
    if (!UNMERGED.test(key) || journal.read(key) === noted) continue;
    pending.delete(key);
    committing.delete(key);
  }
  mirror = await database.readAll();
}

/** @param {(news: string) => void} listener */
export function reportOnStorage(listener) {
  report = listener;
  report("displaced");
  if (isShutOut()) report("unreadable");
  mayBeDeleted().then((may) => may && report("at_risk"));
}

/** Whether there are saves that this tab cannot see. */
const isShutOut = () => !isOpen && journal.has("has-database");

/** @param {{ text: string | null, noted: string | null | undefined }} change */
const isNoted = (change) => change.noted === change.text;

/** @param {string} key Solutions take the place of positions. Other documents replace their own kind. */
const familyOf = (key) => key.replace(/^positions\//, "solved/").split("/")[0];

/** @type {(key: string, text: string | null) => void} It throws if the change can be kept nowhere. */
function change(key, text) {
  const [earlier, noted] = [pending.get(key), journal.read(key)];
  // A tab without the database may not replace or remove what it has never seen.
  if (isShutOut() && UNMERGED.test(key) && noted === undefined) return remember(key, text);
  if (text === null && !isOpen) return journal.strike(key, noted);

  // A removal must not outlive the tab if what took its place does not.
  const isAtRisk = (/** @type {string} */ other) => familyOf(other) === familyOf(key) && other !== key;
  const mustWait = text === null && [...pending].some(([other, it]) => it.text !== null && !isNoted(it) && isAtRisk(other));
  const hasFitted = !mustWait && journal.note(key, text);
  if (!hasFitted && text !== null && (!isOpen || hasFailed)) throw new Error("The storage is full or blocked.");
  if (!isOpen) return;

  // Another tab's entry has hidden the database's version, which this change then knows nothing of.
  const isHidden = noted !== undefined && noted !== earlier?.noted;
  const base = isHidden ? null : earlier ? earlier.base : (mirror.get(key) ?? null);
  pending.set(key, { text, base, noted: journal.read(key) });
  if (!isFlushDue) setTimeout(flush, hasFitted ? DELAY_MS : 0);
  isFlushDue = true;
}

function flush() {
  isFlushDue = false;
  return (flushed = flushed.then(commitPending));
}

/** What has no room in the journal goes apart, so that it holds up nothing if it has none in the database. */
async function commitPending() {
  const all = [...pending];
  const isSmallDone = await commit(new Map(all.filter((it) => isNoted(it[1]))));
  const isLargeDone = await commit(new Map(all.filter((it) => !isNoted(it[1]))));
  if (!isLargeDone && !hasFailed) report("failed");
  hasFailed = !isSmallDone || !isLargeDone;
}

/** @param {typeof pending} changes It returns whether the database has them. */
async function commit(changes) {
  if (changes.size === 0) return true;
  committing = changes;
  const written = await database.commit(changes, displace).catch(() => undefined);
  if (!written) return false;
  journal.isFirst("has-database");
  otherTabs.postMessage([...written.keys()]);
  for (const [key, text] of written) remember(key, text);
  for (const [key, change] of changes) {
    const later = pending.get(key);
    if (later && later !== change) {
      later.base = change.text;
    } else {
      pending.delete(key);
      journal.strike(key, change.noted);
    }
  }
  if (written.size > changes.size) report("displaced");
  return true;
}

/**
 * Keeps another tab's version of a document as a backup, which the game merges by its own rules.
 * @type {(key: string, text: string) => [string, string] | undefined}
 */
function displace(key, text) {
  if (UNMERGED.test(key)) return undefined;
  return [`displaced/${crypto.getRandomValues(new Uint32Array(2)).join("-")}`, `{"format":1,"backup":{${JSON.stringify(key)}:${text}}}`];
}

/** @param {string[]} keys */
async function reread(keys) {
  const texts = await database.read(keys);
  keys.forEach((key, index) => remember(key, texts[index] ?? null));
}

/** @type {(key: string, text: string | null) => void} */
function remember(key, text) {
  void (text === null ? mirror.delete(key) : mirror.set(key, text));
}

/** Safari deletes the data of a site that is not installed, whatever it has promised. */
async function mayBeDeleted() {
  const isSafariTab = navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;
  return isSafariTab || !(await navigator.storage?.persisted().catch(() => false));
}

let hasAskedToLast = false;
let isWarningSettled = false;

/** @param {string} key Firefox asks the player, so this waits for something that is worth keeping. */
async function askToLast(key) {
  if (!hasAskedToLast) {
    hasAskedToLast = true;
    await navigator.storage?.persist().catch(() => false);
  }
  if (isWarningSettled || !(key.startsWith("drafts/") || storage.keys("solved").length >= MANY_SOLVED)) return;
  isWarningSettled = true;
  if ((await mayBeDeleted()) && journal.isFirst("has-warned")) report("warning");
}
