// Asks the network first, so that a new build or a replaced asset shows on the next load. Once the
// server has failed or fallen silent, the rest of that load comes from the kept copy at once.

/// <reference lib="webworker" />

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** A slow server is not a silent one: any byte of any answer starts this time again. */
const LONGEST_SILENCE_MS = 2000;

let isServerDown = false;
let lastHeard = 0;

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));

/** @param {Request} request */
async function respond(request) {
  if (request.mode === "navigate") isServerDown = false;
  const ask = () => fetch(request, request.cache === "no-store" ? {} : { cache: "no-cache" });
  const kept = await caches.match(request, { ignoreSearch: true, ignoreVary: true });
  if (!kept) return ask();
  const fresh = isServerDown ? undefined : await unlessSilent(ask().then(arrived));
  isServerDown ||= !fresh;
  if (fresh) return fresh;
  // By this header `offline.js` knows that there is nothing new to keep.
  return new Response(kept.body, { headers: [...kept.headers, ["kept-copy", "yes"]] });
}

/**
 * Waits for all of an answer, because half of one could not be taken back.
 * @param {Response} response
 */
async function arrived(response) {
  lastHeard = Date.now();
  if (response.status >= 500 || [408, 429].includes(response.status)) return undefined;
  const reader = response.clone().body?.getReader();
  while (reader && !(await reader.read()).done) lastHeard = Date.now();
  return response;
}

/**
 * @param {Promise<Response | undefined>} answer
 * @returns {Promise<Response | undefined>}
 */
function unlessSilent(answer) {
  return new Promise((resolve) => {
    const check = () => {
      const left = lastHeard + LONGEST_SILENCE_MS - Date.now();
      if (left > 0) timer = setTimeout(check, left);
      else resolve(undefined);
    };
    let timer = setTimeout(check, LONGEST_SILENCE_MS);
    answer.then(resolve, () => resolve(undefined)).finally(() => clearTimeout(timer));
  });
}
