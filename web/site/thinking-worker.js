// Is sent the compiled game, and then one task.

import load, { think } from "./game.js";

/** @type {Promise<unknown> | undefined} */
let loading;

self.onmessage = async ({ data }) => {
  if (!loading) {
    loading = load({ module_or_path: data });
    return;
  }
  await loading;
  self.postMessage(think(data));
};
