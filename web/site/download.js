// Fetches the game and its assets. `files.txt` lists them, each after its size in bytes.

import { text } from "./texts.js";

/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files */
/** @typedef {{ size: number, path: string }} Listed */

/** @param {string} path */
export function urlOf(path) {
  return path.split("/").map(encodeURIComponent).join("/");
}

export const SOLVER = "solver_bg.wasm";

/** @type {Promise<{ code: Uint8Array<ArrayBuffer>, script: string }> | undefined} */
let solver;

/**
 * Downloads it once, or again if that failed. The page holds on to its script too, because the site
 * may get a new build meanwhile, whose script would not fit this code.
 */
export function fetchSolver() {
  return (solver ??= Promise.all([fetchFile(SOLVER), fetchFile("solver.js")]).then(
    ([code, script]) => ({ code, script: URL.createObjectURL(new Blob([script], { type: "text/javascript" })) }),
    (error) => {
      solver = undefined;
      throw error;
    },
  ));
}

/** @returns {Promise<{ list: Uint8Array<ArrayBuffer>, listed: Listed[] }>} */
export async function fetchList() {
  const list = await fetchFile("files.txt");
  const lines = new TextDecoder().decode(list).matchAll(/^(\d+) (.+)$/gm);
  return { list, listed: Array.from(lines, ([, size, path]) => ({ size: Number(size), path })) };
}

/**
 * @param {Listed[]} wanted
 * @param {(share: number) => void} showProgress
 */
export async function fetchAll(wanted, showProgress = () => {}) {
  const total = wanted.reduce((sum, { size }) => sum + size, 0);
  let received = 0;
  /** @type {Files} */
  const files = new Map();
  const fetchInto = async (/** @type {{ path: string }} */ { path }) => {
    try {
      files.set(path, await fetchFile(path, (count) => showProgress((received += count) / total)));
    } catch (error) {
      // The game plays without any of the assets.
      if (!path.startsWith("assets/")) throw error;
    }
  };
  await Promise.all(wanted.map(fetchInto));
  return files;
}

/**
 * @param {string} path
 * @param {(count: number) => void} countBytes
 */
export async function fetchFile(path, countBytes = () => {}) {
  // A replaced asset may carry an older date, which a server would take for "not modified".
  const cache = path.endsWith(".wasm") ? "no-cache" : "no-store";
  try {
    const response = await fetch(urlOf(path), { cache });
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      chunks.push(part.value);
      countBytes(part.value.length);
    }
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new Error(text("page-download-failed", { name: path, cause: reason }), { cause });
  }
}
