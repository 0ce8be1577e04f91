// Downloads the game, starts it, and carries messages between it and the page.

import { followWindow } from "./canvas.js";
import { SOLVER, download, fetchSolver } from "./download.js";
import { acceptFiles, offerDownload } from "./exchange.js";
import * as game from "./game.js";
import { followGamepads } from "./gamepads.js";
import { Trail } from "./history.js";
import { routeKeys } from "./keys.js";
import { keepForOffline } from "./offline.js";
import { handOver } from "./sharing.js";
import { Speaker } from "./speaker.js";
import { storage } from "./storage.js";
import { Workers } from "./tasks.js";

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no #${id}.`);
  return found;
}

/** @param {Record<string, unknown> | string} message One of `FromPage` in `src/shell/web/inbox.rs`. */
function tell(message) {
  game.tell(JSON.stringify(message));
}

/** @param {(cause: string) => void} fail Replaces the game with a message and a reload button. */
export async function run(fail) {
  const canvas = element("game", HTMLCanvasElement);
  const graphics = document.createElement("canvas").getContext("webgl2");
  if (!graphics) {
    return fail("The games need WebGL2, which this browser lacks or has switched off.");
  }
  canvas.addEventListener("webglcontextlost", () => fail("The browser lost its graphics context."));

  const progress = element("progress", HTMLProgressElement);
  const { files, fetchSound } = await download((share) => (progress.value = share));
  element("message", HTMLElement).textContent = "Starting…";
  await game.default({ module_or_path: files.get("game_bg.wasm") ?? new Uint8Array() });
  addAssets(files);

  followWindow(canvas, graphics.getParameter(graphics.MAX_TEXTURE_SIZE));
  routeKeys(canvas);
  tell({ touch: matchMedia("(pointer: coarse)").matches });
  // The page's tests set this, so that a slow frame on a busy machine does not pause their rounds.
  const absenceMs = Reflect.get(globalThis, "glyphArcadeAbsenceMs");
  if (absenceMs) tell({ absence_ms: absenceMs });
  const trail = new Trail((query, isReturn, fragment) => {
    tell({ visit: [Object.fromEntries(query), isReturn] });
    if (fragment.startsWith("#ga")) game.open_file("The link", new TextEncoder().encode(fragment));
  });
  followGamepads((pad) => tell({ pad }));
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  tell({ reduced_motion: reducedMotion.matches });
  reducedMotion.addEventListener("change", ({ matches }) => tell({ reduced_motion: matches }));
  document.addEventListener("visibilitychange", () => tell({ hidden: document.hidden }));
  document.addEventListener("fullscreenchange", () => {
    tell({ full_screen: document.fullscreenElement !== null });
  });

  const workers = new Workers();
  const { chooseFile, paste } = acceptFiles(game.open_file);
  const page = {
    fail,
    /** @type {(text: string, isLink: boolean) => Promise<false | void>} */
    copy: async (text, isLink) => (await handOver(text, isLink)) && tell("has_copied"),
    chooseFile,
    paste: () => paste().catch(() => tell("cannot_paste")),
    download: offerDownload,
    /** @type {(ticket: number, task: string) => Promise<void>} */
    startTask: (ticket, task) => workers.start(ticket, task, (news) => tell({ task: [ticket, news] })),
    /** @param {number} ticket */
    cancelTask: (ticket) => workers.cancel(ticket),
    /** @param {string} line */
    showStatus: (line) => (element("status", HTMLElement).textContent = line),
    /** @param {string} text */
    showNotice: (text) => (element("notice", HTMLElement).textContent = text),
    /** @type {(query: string, code: string) => void} */
    showPlace: (query, code) => trail.follow(query, code),
    forgetTheme: () => trail.forgetTheme(),
    setFullScreen,
    hasDrawn() {
      element("cover", HTMLElement).hidden = element("reload", HTMLElement).hidden;
      canvas.focus();
      Promise.all([fetchSolver(), fetchSound().then(addAssets)])
        .then(([solver, sound]) => keepForOffline(new Map([...files, [SOLVER, solver], ...sound])))
        .catch((error) => console.warn("No offline copy was kept.", error));
    },
  };
  const site = location.origin + location.pathname;
  game.start(canvas.clientWidth, canvas.clientHeight, site, page, new Speaker(), storage);
}

/** @param {import("./download.js").Files} files */
function addAssets(files) {
  for (const [path, bytes] of files) {
    if (path.startsWith("assets/")) game.add_asset(path.slice("assets/".length), bytes);
  }
  return files;
}

/** @param {boolean} isWanted */
async function setFullScreen(isWanted) {
  if (isWanted === Boolean(document.fullscreenElement)) return;
  try {
    await (isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    tell({ full_screen: !isWanted });
  }
}
