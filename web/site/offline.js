// Keeps what this visit downloaded. The service worker serves it when there is no network.

import { fetchFile, urlOf } from "./download.js";

/** Sites under one origin share their caches, so this one is named after its folder. */
const openCache = () => caches.open(new URL("./", location.href).href);

/** @param {import("./download.js").Files} files */
export async function keepForOffline(files) {
  if (!navigator.serviceWorker || !navigator.onLine) return;
  const cache = await openCache();
  const list = await fetch("page.txt", { cache: "no-cache" });
  // Otherwise the files of two builds could be kept as one.
  if (list.headers.has("kept-copy")) return;
  const page = await list.text();
  const pageFiles = ["./", "page.txt", ...page.trim().split("\n")];
  await cache.addAll(pageFiles.map((path) => new Request(path, { cache: "no-cache" })));
  const stores = Array.from(files, ([path, bytes]) => cache.put(urlOf(path), new Response(bytes)));
  await Promise.all(stores);
  await navigator.serviceWorker.register("service-worker.js");
}

/** @type {Map<string, Promise<Uint8Array<ArrayBuffer>>>} */
const lateFiles = new Map();

/** @param {string} path A file that only some visits need. It is downloaded once, or again if that failed. */
export function fetchAndKeep(path) {
  const known = lateFiles.get(path);
  if (known) return known;
  const file = fetchFile(path);
  lateFiles.set(path, file);
  file.catch(() => lateFiles.delete(path));
  file
    .then(async (bytes) => (await openCache()).put(urlOf(path), new Response(bytes)))
    .catch((error) => console.warn(`No offline copy of ${path} was kept.`, error));
  return file;
}
