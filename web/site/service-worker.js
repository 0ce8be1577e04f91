// Plays the site from a kept copy, and meanwhile fetches a newer one for the next load.
//
// Each copy is a cache of its own, and counts only once it is whole. The oldest is served, and it
// gives way only as a page loads. A page that is open by then holds on to its game and its solver.

/// <reference lib="webworker" />

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @typedef {import("./download.js").Files} Files */
/** @typedef {Map<string, { bytes: Uint8Array<ArrayBuffer>, headers?: Headers }>} Copy By path. */

/** Sites under one origin share their caches, so the names of ours begin with its folder. */
const SITE = worker.registration.scope;
/** The entry that is written last. */
const WHOLE = `${SITE}?whole`;
/** These are fetched only for a player who needs them. */
const ON_DEMAND = /^assets\/(languages|music\/.+)\//;
const DOWNLOADS_AT_ONCE = 6;
/** A page that is silent this long may be a broken build, which must not stay for ever. */
const RESCUE_AFTER_MS = 20_000;

let served = findServed();
let pageHasStarted = () => {};

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  if (event.request.method !== "GET") return;
  if (event.request.mode === "navigate") {
    serveNewest();
    event.waitUntil(rescue());
  }
  event.respondWith(respond(event.request));
});

worker.addEventListener("message", (event) => event.waitUntil(hear(event.data, event.source)));

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "");
  const kept = await (await served)?.match(address, { ignoreVary: true });
  if (kept) return kept;
  try {
    return await fetch(request, request.cache === "no-store" ? {} : { cache: "no-cache" });
  } catch {
    // Earlier releases kept a copy without saying that it was whole.
    return (await caches.match(address, { cacheName: SITE, ignoreVary: true })) ?? Response.error();
  }
}

/**
 * @param {import("./offline.js").ToWorker} message
 * @param {ExtendableMessageEvent["source"]} page
 */
async function hear(message, page) {
  if ("late" in message) {
    const [path, bytes] = message.late;
    for (const { cache } of await wholeCopies()) {
      if (!(await cache.match(urlOf(path)))) await cache.put(urlOf(path), new Response(bytes));
    }
    return;
  }
  pageHasStarted();
  const isFresh = !message.isControlled || !(await served);
  const changed = await update(isFresh ? message.files : new Map()).catch(() => undefined);
  // After a hard reload the page is of the newest build, and must get that one's files.
  if (!message.isControlled) await serveNewest();
  await worker.clients.claim();
  page?.postMessage(isFresh ? new Map() : (changed ?? new Map()));
}

async function rescue() {
  const isSilent = await new Promise((resolve) => {
    pageHasStarted = () => resolve(false);
    setTimeout(resolve, RESCUE_AFTER_MS, true);
  });
  if (isSilent && (await served)) await update(new Map()).catch(() => {});
}

/** The oldest comes first. */
async function wholeCopies() {
  const copies = [];
  for (const name of await ourCaches()) {
    if (await caches.match(WHOLE, { cacheName: name })) copies.push({ name, cache: await caches.open(name) });
  }
  return copies;
}

async function ourCaches() {
  return (await caches.keys()).filter((name) => name === SITE || name.startsWith(`${SITE}#`));
}

/** @returns {Promise<Cache | undefined>} */
async function findServed() {
  return (await wholeCopies().catch(() => [])).at(0)?.cache;
}

function serveNewest() {
  return (served = dropOutdated().catch(() => {}).then(findServed));
}

async function dropOutdated() {
  const [newest, all] = [(await wholeCopies()).at(-1), await ourCaches()];
  for (const name of all.slice(0, newest ? all.indexOf(newest.name) : 0)) await caches.delete(name);
}

async function dropAll() {
  for (const name of await ourCaches()) await caches.delete(name);
}

/**
 * Keeps a new copy if the site has changed. It fails, and keeps nothing, unless every file arrives.
 * @param {Files} fresh What a page has just had from the server.
 * @returns {Promise<Files>} What differs from the served copy.
 */
async function update(fresh) {
  const old = (await served) ?? ((await caches.has(SITE)) ? await caches.open(SITE) : undefined);
  const oldPaths = ((await old?.keys()) ?? []).filter(({ url }) => !url.endsWith(WHOLE)).map(pathOf);
  const copy = await download(fresh, oldPaths);
  if (!copy) {
    // Whatever has the site's address now must not be hidden behind our copy.
    await Promise.all([dropAll(), worker.registration.unregister()]);
    return new Map();
  }
  /** @type {Files} */
  const changed = new Map();
  for (const [path, { bytes }] of copy) {
    const kept = await old?.match(urlOf(path), { ignoreVary: true });
    if (!kept || indexedDB.cmp(await kept.arrayBuffer(), bytes) !== 0) changed.set(path, bytes);
  }
  if (changed.size > 0 || !(await served)) await keep(copy);
  return changed;
}

/**
 * @param {Files} fresh
 * @param {string[]} oldPaths
 * @returns {Promise<Copy | undefined>} Nothing if the site has been taken down.
 */
async function download(fresh, oldPaths) {
  /** @type {Copy} */
  const copy = new Map(Array.from(fresh, ([path, bytes]) => [path, { bytes }]));
  /** @param {string} path */
  const get = async (path) => {
    if (copy.has(path)) return;
    // A replaced asset may carry an older date, which a server would take for "not modified".
    const response = await fetch(urlOf(path), { cache: path.endsWith(".wasm") ? "no-cache" : "no-store" });
    if (response.ok) copy.set(path, { bytes: new Uint8Array(await response.arrayBuffer()), headers: response.headers });
    else if (response.status !== 404) throw new Error(`${path}: status ${response.status}`);
  };
  const textOf = (/** @type {string} */ path) => new TextDecoder().decode(copy.get(path)?.bytes);

  await Promise.all(["files.txt", "page.txt", "game_bg.wasm"].map(get));
  if (copy.size === 0) return undefined;
  const lines = textOf("files.txt").matchAll(/^(\d+) (.+)$/gm);
  const sizes = new Map(Array.from(lines, ([, size, path]) => [path, Number(size)]));
  // A network's log-in page, or a site that is being uploaded, fails this.
  if (sizes.get("game_bg.wasm") !== (copy.get("game_bg.wasm")?.bytes.length ?? NaN)) throw new Error("not the site");
  const page = ["", ...textOf("page.txt").trim().split(/\r?\n/)];
  const listed = [...sizes.keys()].filter((path) => !ON_DEMAND.test(path));
  const waiting = new Set([...page, ...listed, ...oldPaths]).values();
  const work = async () => {
    for (const path of waiting) await get(path);
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, work));
  if (!page.every((path) => copy.has(path))) throw new Error("a file of the page is missing");
  return copy;
}

/** @param {Copy} copy */
async function keep(copy) {
  try {
    const cache = await caches.open(`${SITE}#${crypto.randomUUID()}`);
    await Promise.all(Array.from(copy, ([path, { bytes, headers }]) => cache.put(urlOf(path), new Response(bytes, { headers: headers ?? {} }))));
    await cache.put(WHOLE, new Response());
  } catch (error) {
    // With no room for two copies, the old one would be played for ever.
    await dropAll();
    throw error;
  } finally {
    served = findServed();
  }
}

/** @param {string} path */
function urlOf(path) {
  return SITE + path.split("/").map(encodeURIComponent).join("/");
}

/** @param {Request} request */
function pathOf({ url }) {
  return decodeURIComponent(url.slice(SITE.length));
}
