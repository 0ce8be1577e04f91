// Runs the game's background tasks in Web Workers, so that frames go on meanwhile.

import { fetchSolver } from "./download.js";

/** @typedef {{ progress: number } | { reply: string } | "failed"} News As in `src/shell/runtime/tasks.rs`. */

/** A worker that the browser has killed says nothing, so one that is silent this long has failed. */
const LONGEST_SILENCE_MS = 20_000;

export class Workers {
  /** @type {Map<number, { worker?: Worker, timer?: number }>} By ticket. */
  #running = new Map();
  /** @type {WebAssembly.Module | undefined} */
  #module;

  /**
   * Each task gets a fresh worker, because wasm never gives memory back.
   * @param {number} ticket
   * @param {string} task
   * @param {(news: News) => void} tell Unless the task is cancelled, the last news is a reply or a failure.
   */
  async start(ticket, task, tell) {
    /** @type {{ worker?: Worker, timer?: number }} */
    const job = {};
    this.#running.set(ticket, job);
    const expectNews = () => {
      clearTimeout(job.timer);
      job.timer = setTimeout(hear, LONGEST_SILENCE_MS, "failed");
    };
    const hear = (/** @type {News} */ news) => {
      if (!this.#running.has(ticket)) return;
      if (news !== "failed" && "progress" in news) expectNews();
      else this.cancel(ticket);
      tell(news);
    };
    try {
      job.worker = new Worker("task-worker.js", { type: "module" });
      job.worker.onmessage = ({ data }) => hear(data);
      job.worker.onerror = () => hear("failed");
      // The download may hang too.
      expectNews();
      const { code, script } = await fetchSolver();
      this.#module ??= await WebAssembly.compile(code);
      job.worker.postMessage({ module: this.#module, script, task });
      expectNews();
    } catch {
      hear("failed");
    }
  }

  /** @param {number} ticket */
  cancel(ticket) {
    const job = this.#running.get(ticket);
    job?.worker?.terminate();
    clearTimeout(job?.timer);
    this.#running.delete(ticket);
  }
}
