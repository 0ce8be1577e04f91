// The few texts that the page shows by itself. They come from the same files as the game's.

import english from "./english.js";
import { storage } from "./storage.js";

export const ENGLISH = "en";

/** @type {Map<string, Map<string, string>>} By language, then by id. */
const texts = new Map();
let current = ENGLISH;
learnTexts(ENGLISH, english);

/**
 * Reads the texts that are one plain line. Whatever needs more of Fluent is left to the game.
 * @param {string} code
 * @param {string} file
 */
export function learnTexts(code, file) {
  const lines = file.matchAll(/^([\w-]+) *= *(\S.*)$/gm);
  const known = texts.get(code) ?? new Map();
  for (const [, id, words] of lines) known.set(id, words.trim());
  texts.set(code, known);
}

/** @param {string} id */
function find(id) {
  return texts.get(current)?.get(id) ?? texts.get(ENGLISH)?.get(id);
}

/**
 * @param {string} id
 * @param {Record<string, string>} values
 */
export function text(id, values = {}) {
  return find(id)?.replace(/{ *\$(\w+) *}/g, (_, name) => values[name] ?? "") ?? id;
}

/**
 * Sets the page's language, and rewrites each element that names a text.
 * @param {string} code
 */
export function showTexts(code) {
  current = texts.has(code) ? code : current;
  document.documentElement.lang = document.documentElement.dataset.language = current;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = find(element.getAttribute("data-text") ?? "") ?? element.textContent;
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.ariaLabel = find(element.getAttribute("data-label") ?? "") ?? element.ariaLabel;
  }
  const title = find("menu-title");
  if (title) document.querySelector("h1")?.replaceChildren(...inColours(title));
}

/** @param {string} title Each half of a word gets the next of the four games' colours. */
function inColours(title) {
  const halves = title.split(/(?<= )/).flatMap((word) => {
    const letters = Array.from(word);
    const middle = Math.ceil(Array.from(word.trim()).length / 2);
    return [letters.slice(0, middle).join(""), letters.slice(middle).join("")];
  });
  return halves.map((textContent) => Object.assign(document.createElement("span"), { textContent }));
}

/**
 * The language that the game will choose, so that the loading screen is in it already.
 * @param {string[]} codes
 */
export function expectedLanguage(codes) {
  const chosen = new URLSearchParams(location.search).get("language") || savedLanguage();
  const wanted = chosen ? [chosen] : navigator.languages;
  return wanted.map((it) => closest(it, codes)).find(Boolean) ?? ENGLISH;
}

function savedLanguage() {
  try {
    return String(JSON.parse(storage.read("settings") ?? "{}").language ?? "");
  } catch {
    // The game will say what is wrong with the settings.
    return "";
  }
}

/**
 * As `closest` in `src/language/mod.rs`.
 * @param {string} wanted
 * @param {string[]} codes
 */
function closest(wanted, codes) {
  const parts = wanted.trim().toLowerCase().split(/[-_.@]/);
  const everWider = parts.map((_, dropped) => parts.slice(0, parts.length - dropped).join("-"));
  return everWider.map((it) => codes.find((code) => code === it)).find(Boolean);
}
