// Fetches the fonts for letters that the game's own lacks. `web/cut-fonts` makes them.

import * as game from "./game.js";
import { tell } from "./inbox.js";
import { fetchAndKeep } from "./offline.js";

/** There is one font for each block of this many code points. */
const BLOCK = 256;
const FIRST_EAST_ASIAN = "\u2e80";

/** @type {Set<string>} */
const given = new Set();

/** @param {string} name That of a language, or of a block. It gives nothing if there is no such font. */
export async function fetchFont(name) {
  try {
    const names = new TextDecoder().decode(await fetchAndKeep("fonts/list.txt")).split("\n");
    return names.includes(name) ? await fetchAndKeep(`fonts/${name}.otf`) : undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} name */
export async function giveFont(name) {
  const font = await fetchFont(name);
  if (!font || given.has(name)) return;
  given.add(name);
  game.add_font(font);
}

/** @param {string} letters The game is told of those that it will have to do without. */
export async function giveFontsFor(letters) {
  const fontOf = (/** @type {string} */ letter) =>
    `block-${Math.floor((letter.codePointAt(0) ?? 0) / BLOCK).toString(16)}`;
  // The whole of the game's own font comes first, or Noto's signs would be taken for its own.
  if (Array.from(letters).some((letter) => letter < FIRST_EAST_ASIAN)) await giveFont("mono");
  await Promise.all(Array.from(new Set(Array.from(letters, fontOf)), giveFont));
  tell({ fonts_fetched: letters });
}
