// Downloads the game, starts it, and carries messages between it and the page.

import { followWindow } from "./canvas.js";
import { SOLVER, fetchAll, fetchList, fetchSolver } from "./download.js";
import { acceptFiles, offerDownload } from "./exchange.js";
import { giveFontsFor } from "./fonts.js";
import * as game from "./game.js";
import { followGamepads } from "./gamepads.js";
import { Trail } from "./history.js";
import { tell } from "./inbox.js";
import { routeKeys } from "./keys.js";
import { Languages } from "./languages.js";
import { fetchAndKeep, keepAndUpdate } from "./offline.js";
import { announce, followButtons, showNotices, showScreen } from "./screen-reader.js";
import { handOver } from "./sharing.js";
import { Speaker } from "./speaker.js";
import { openStorage, reportOnStorage, storage } from "./storage.js";
import { Workers } from "./tasks.js";
import { ENGLISH, text } from "./texts.js";
import { askForText, stopAsking } from "./typing.js";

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

/** @param {(message: string) => void} cover Replaces the game with a message and a reload button. */
export async function run(cover) {
  /** @type {(id: string, cause?: string) => void} */
  const fail = (id, cause = "") => cover(text(id, { cause }));
  await load(fail).catch((error) => fail("page-not-loaded", error.message));
}

/** @param {(id: string, cause?: string) => void} fail */
async function load(fail) {
  const [{ list, listed }] = await Promise.all([fetchList(), openStorage()]);
  const languages = new Languages(listed.map(({ path }) => path));
  await languages.showExpected();

  const canvas = element("game", HTMLCanvasElement);
  const graphics = document.createElement("canvas").getContext("webgl2");
  if (!graphics) return fail("page-no-webgl");
  canvas.addEventListener("webglcontextlost", () => fail("page-no-graphics"));

  // The game needs no sound to start.
  const sound = listed.filter(({ path }) => /^assets\/(music|sounds)\/[^/]+$/.test(path));
  // A stage's own music waits until that stage is chosen.
  const soundtracks = listed.filter(({ path }) => /^assets\/music\/.+\//.test(path));
  const art = listed.filter(({ path }) => path.startsWith("assets/themes/"));
  const later = new Set([...sound, ...soundtracks, ...art]);
  const first = listed.filter((file) => !later.has(file) && !languages.paths.includes(file.path));
  const progress = element("progress", HTMLProgressElement);
  const files = (await fetchAll(first, (share) => (progress.value = share))).set("files.txt", list);
  element("message", HTMLElement).textContent = text("page-starting");
  await game.default({ module_or_path: files.get("game_bg.wasm") ?? new Uint8Array() });
  // Nor does it wait for the hundreds of sprites that it seems to have.
  const knownArt = art.filter(({ path, size }) => game.has_asset(path.slice("assets/".length), size));
  const newArt = await fetchAll(art.filter((file) => !knownArt.includes(file)));
  addAssets(new Map([...files, ...newArt]));
  await languages.introduce();
  tell({ promise: soundtracks.map(({ path }) => path.slice("assets/".length)) });

  followWindow(canvas, graphics.getParameter(graphics.MAX_TEXTURE_SIZE));
  routeKeys(canvas);
  tell({ touch: matchMedia("(pointer: coarse)").matches });
  // The page's tests set this, so that a slow frame on a busy machine does not pause their rounds.
  const absenceMs = Reflect.get(globalThis, "glyphArcadeAbsenceMs");
  if (absenceMs) tell({ absence_ms: absenceMs });
  const trail = new Trail((query, isReturn, fragment) => {
    tell({ visit: [Object.fromEntries(query), isReturn] });
    if (fragment.startsWith("#ga")) tell({ link: fragment });
  });
  followButtons((press) => tell({ press }));
  followGamepads((pad) => tell({ pad }));
  reportOnStorage((saves) => tell({ saves }));
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  tell({ reduced_motion: reducedMotion.matches });
  reducedMotion.addEventListener("change", ({ matches }) => tell({ reduced_motion: matches }));
  document.addEventListener("visibilitychange", () => tell({ hidden: document.hidden }));
  if (!document.fullscreenEnabled) tell("no_full_screen");
  document.addEventListener("fullscreenchange", () => {
    tell({ full_screen: document.fullscreenElement !== null });
  });

  const workers = new Workers();
  const { chooseFile, paste } = acceptFiles(game.open_file);
  const page = {
    fail,
    /** @type {(text: string, isLink: boolean) => Promise<false | void>} */
    copy: async (text, isLink) => (await handOver(text, isLink)) && tell("has_copied"),
    chooseFile: () => chooseFile().catch(() => tell("cannot_choose_file")),
    paste: () => paste().catch(() => tell("cannot_paste")),
    download: offerDownload,
    /** @type {(label: string, text: string, longest: number) => Promise<void>} */
    ask: async (label, text, longest) => tell({ typed: await askForText(label, text, longest) }),
    stopAsking,
    /** @type {(ticket: number, task: string) => Promise<void>} */
    startTask: (ticket, task) => workers.start(ticket, task, (news) => tell({ task: [ticket, news] })),
    /** @param {number} ticket */
    cancelTask: (ticket) => workers.cancel(ticket),
    /** @param {string} line */
    showStatus: (line) => (element("status", HTMLElement).textContent = line),
    showNotices,
    /** @type {(query: string, code: string) => void} */
    showPlace: (query, code) => trail.follow(query, code),
    showScreen,
    announce,
    /** @param {string} code */
    showLanguage: (code) => languages.show(code),
    fetchFonts: giveFontsFor,
    /** @param {string} asset In lower case. */
    fetchAsset(asset) {
      const path = soundtracks.find(({ path }) => path.toLowerCase() === `assets/${asset}`)?.path;
      fetchAndKeep(path ?? `assets/${asset}`).then(
        (bytes) => game.add_asset(asset, bytes),
        () => tell({ failed_asset: asset }),
      );
    },
    /** @param {string} name */
    forgetParameter: (name) => trail.forget(name),
    setFullScreen,
    hasDrawn() {
      element("cover", HTMLElement).hidden = element("reload", HTMLElement).hidden;
      canvas.focus();
      // The game has its own copy, but the site's may have been edited.
      languages.give(ENGLISH);
      Promise.all([fetchSolver(), fetchAll(sound).then(addAssets), fetchAll(knownArt).then(addAssets)])
        .then(([solver, sound, art]) => keepAndUpdate(new Map([...files, ...newArt, [SOLVER, solver.code], ...sound, ...art])))
        .then(takeUp)
        .catch((error) => console.warn("No offline copy was kept.", error));
    },
  };
  const site = location.origin + location.pathname;
  const font = files.get("mono.ttf") ?? new Uint8Array();
  game.start(canvas.clientWidth, canvas.clientHeight, site, font, page, new Speaker(), storage);
}

/** @param {import("./download.js").Files} files */
function addAssets(files) {
  for (const [path, bytes] of files) {
    if (path.startsWith("assets/")) game.add_asset(path.slice("assets/".length), bytes);
  }
  return files;
}

/** @param {import("./download.js").Files} changed What the server has newer than this visit. */
function takeUp(changed) {
  changed.delete("files.txt");
  // The assets of another build may not suit this one.
  if (Array.from(changed.keys()).some((path) => !path.startsWith("assets/"))) return tell("new_build");
  for (const [path, bytes] of changed) game.replace_asset(path.slice("assets/".length), bytes);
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
