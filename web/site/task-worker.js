// Is sent the compiled solver and one task. It sends news of its progress, and then the reply.

/** @param {import("./tasks.js").News} news */
const send = (news) => self.postMessage(news);

/** @param {MessageEvent<{ module: WebAssembly.Module, script: string, task: string }>} message */
self.onmessage = async ({ data }) => {
  try {
    /** @type {typeof import("./solver.js")} */
    const { default: load, run } = await import(data.script);
    await load({ module_or_path: data.module });
    send({ reply: run(data.task, { progress: (percent) => send({ progress: percent }) }) });
  } catch {
    send("failed");
  }
};
