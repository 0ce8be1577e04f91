// Tells the game what happens on the page.

import * as game from "./game.js";

/** @param {Record<string, unknown> | string} message One of `FromPage` in `src/shell/web/inbox.rs`. */
export function tell(message) {
  game.tell(JSON.stringify(message));
}
