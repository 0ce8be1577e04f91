// Is sent the compiled solver and one task, and sends the reply.

import load, { think } from "./solver.js";

/** @param {MessageEvent<{ module: WebAssembly.Module, task: string }>} message */
self.onmessage = async ({ data }) => {
  await load({ module_or_path: data.module });
  self.postMessage(think(data.task));
};
