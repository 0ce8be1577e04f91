// Asks the network first, so that a new build or a replaced asset shows on the next load.

/// <reference lib="webworker" />

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));

/** @param {Request} request */
async function respond(request) {
  const kept = () => caches.match(request, { ignoreSearch: true, ignoreVary: true });
  try {
    return await fetch(request, request.cache === "no-store" ? {} : { cache: "no-cache" });
  } catch {
    return (await kept()) ?? Response.error();
  }
}
