// Fetches the game and its assets. `files.txt` lists them, each after its size in bytes.

/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files */

/** @param {string} path */
export function urlOf(path) {
  return path.split("/").map(encodeURIComponent).join("/");
}

export const SOLVER = "solver_bg.wasm";

/** @type {Promise<Uint8Array<ArrayBuffer>> | undefined} */
let solver;

/** Downloads it once, or again if that failed. */
export function fetchSolver() {
  return (solver ??= fetchFile(SOLVER, () => {}).catch((error) => {
    solver = undefined;
    throw error;
  }));
}

/**
 * Fetches all but the solver and the sound. The game has its own copy of the effects.
 * @param {(share: number) => void} showProgress
 * @returns {Promise<{ files: Files, fetchSound: () => Promise<Files> }>}
 */
export async function download(showProgress) {
  const list = await fetchFile("files.txt", () => {});
  const lines = new TextDecoder().decode(list).matchAll(/^(\d+) (.+)$/gm);
  const listed = Array.from(lines, ([, size, path]) => ({ size: Number(size), path }));
  const sound = listed.filter(({ path }) => /^assets\/(music|sounds)\//.test(path));
  const files = await fetchAll(listed.filter((file) => !sound.includes(file)), showProgress);
  return { files: files.set("files.txt", list), fetchSound: () => fetchAll(sound, () => {}) };
}

/**
 * @param {{ size: number, path: string }[]} wanted
 * @param {(share: number) => void} showProgress
 */
async function fetchAll(wanted, showProgress) {
  const total = wanted.reduce((sum, { size }) => sum + size, 0);
  let received = 0;
  /** @type {Files} */
  const files = new Map();
  const fetchInto = async (/** @type {{ path: string }} */ { path }) => {
    try {
      files.set(path, await fetchFile(path, (count) => showProgress((received += count) / total)));
    } catch (error) {
      // The game has its own copy of the assets.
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
async function fetchFile(path, countBytes) {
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
    const reason = cause instanceof Error ? cause.message : cause;
    throw new Error(`The download of ${path} failed (${reason}).`, { cause });
  }
}
