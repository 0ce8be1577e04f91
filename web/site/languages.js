// Fetches a language only once it is chosen, and has the page and the game speak it.

import { fetchFont, giveFont } from "./fonts.js";
import * as game from "./game.js";
import { tell } from "./inbox.js";
import { fetchAndKeep } from "./offline.js";
import { ENGLISH, expectedLanguage, learnTexts, showTexts } from "./texts.js";

export class Languages {
  /** @type {Map<string, string>} The path of each file, by its code in lower case. */
  #paths = new Map();
  /** @type {Set<string>} */
  #given = new Set();
  #wanted = ENGLISH;

  /** @param {string[]} paths Those of all the site's files. */
  constructor(paths) {
    for (const path of paths) {
      const code = /^assets\/languages\/([a-z]{2,3}(-\w+)*)\.ftl$/i.exec(path)?.[1];
      if (code) this.#paths.set(code.toLowerCase(), path);
    }
    this.paths = [...this.#paths.values()];
  }

  /** For the loading screen, before the game is there to choose. */
  async showExpected() {
    this.#wanted = expectedLanguage([...this.#paths.keys()]);
    if (this.#wanted !== ENGLISH) {
      fetchFont(this.#wanted);
      await this.#fetch(this.#wanted).catch(() => undefined);
    }
    showTexts(this.#wanted);
  }

  /** Tells the game which there are, and gives it the one that its first frame will need. */
  async introduce() {
    tell({ languages: navigator.languages });
    addEventListener("languagechange", () => tell({ languages: navigator.languages }));
    const others = [...this.#paths].filter(([code]) => code !== ENGLISH);
    tell({ promise: others.map(([, path]) => path.slice("assets/".length)) });
    if (this.#wanted !== ENGLISH) await this.give(this.#wanted);
  }

  /** @param {string} code */
  async show(code) {
    this.#wanted = code;
    if (code !== ENGLISH) await this.give(code);
    showTexts(this.#wanted);
  }

  /** @param {string} code */
  async #fetch(code) {
    const path = this.#paths.get(code);
    const file = path ? await fetchAndKeep(path) : undefined;
    if (file) learnTexts(code, new TextDecoder().decode(file));
    return file;
  }

  /** @param {string} code */
  async give(code) {
    const asset = this.#paths.get(code)?.slice("assets/".length);
    if (!asset) return;
    // The font comes first, or the game would ask for a block of letters for each of its own.
    const font = code === ENGLISH ? undefined : giveFont(code);
    const [file] = await Promise.all([this.#fetch(code).catch(() => undefined), font]);
    if (this.#given.has(code)) return;
    if (file) {
      this.#given.add(code);
      game.add_asset(asset, file);
    } else if (code !== ENGLISH) {
      tell({ failed_asset: asset });
    }
  }
}
