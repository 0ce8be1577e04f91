// Keeps what this visit downloaded. The service worker serves it when there is no network.

import { urlOf } from "./download.js";

/** @param {import("./download.js").Files} files */
export async function keepForOffline(files) {
  if (!navigator.serviceWorker || !navigator.onLine) return;
  // Sites under one origin share their caches, so this one is named after its folder.
  const cache = await caches.open(new URL("./", location.href).href);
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
