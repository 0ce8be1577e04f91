// Hands what this visit downloaded to the service worker, which keeps it for the next.

import { fetchFile } from "./download.js";

/** @typedef {import("./download.js").Files} Files */
/** @typedef {{ files: Files, isControlled: boolean } | { late: [string, Uint8Array<ArrayBuffer>] }} ToWorker */

/** Otherwise every file of this visit came from the server. */
const isControlled = Boolean(navigator.serviceWorker?.controller);

/** @type {Map<string, Promise<Uint8Array<ArrayBuffer>>>} */
const lateFiles = new Map();
/** @type {Files} Those of them that have arrived. */
const arrived = new Map();

/** @param {ToWorker} message */
const send = async (message) => (await navigator.serviceWorker.ready).active?.postMessage(message);

/**
 * @param {Files} files
 * @returns {Promise<Files>} Those that the server has newer than this visit. The next load gets them.
 */
export async function keepAndUpdate(files) {
  if (!navigator.serviceWorker) return new Map();
  if (!isControlled) await navigator.serviceWorker.register("service-worker.js");
  await send({ files: new Map([...files, ...arrived]), isControlled });
  /** @type {Files} */
  const changed = await new Promise((resolve) => (navigator.serviceWorker.onmessage = ({ data }) => resolve(data)));
  // Some may have arrived while the copy was being made.
  for (const late of arrived) await send({ late });
  return changed;
}

/** @param {string} path A file that only some visits need. It is downloaded once, or again if that failed. */
export function fetchAndKeep(path) {
  const known = lateFiles.get(path);
  if (known) return known;
  const file = fetchFile(path);
  lateFiles.set(path, file);
  file.then(
    (bytes) => {
      arrived.set(path, bytes);
      if (navigator.serviceWorker?.controller) send({ late: [path, bytes] });
    },
    () => lateFiles.delete(path),
  );
  return file;
}
