// Runs the solver and the generator in Web Workers, so that frames go on while they think.

import { fetchSolver } from "./download.js";

export class Thinker {
  /** @type {Map<number, Worker>} By lane. */
  #busy = new Map();
  /** @type {WebAssembly.Module | undefined} */
  #module;

  /**
   * Each task gets a fresh worker, because wasm never gives memory back.
   * @param {number} lane
   * @param {string} task
   * @param {number} patienceMs A worker that failed to load, or ran out of memory, says nothing.
   * @param {(json: string) => void} reply
   */
  async ask(lane, task, patienceMs, reply) {
    this.stop(lane);
    const worker = new Worker("thinking-worker.js", { type: "module" });
    this.#busy.set(lane, worker);
    const finish = (json = "") => {
      if (this.#busy.get(lane) !== worker) return;
      this.stop(lane);
      reply(json);
    };
    worker.onmessage = ({ data }) => finish(data);
    worker.onerror = () => finish();
    try {
      this.#module ??= await WebAssembly.compile(await fetchSolver());
      worker.postMessage({ module: this.#module, task });
      setTimeout(finish, patienceMs);
    } catch {
      finish();
    }
  }

  /** @param {number} lane */
  stop(lane) {
    this.#busy.get(lane)?.terminate();
    this.#busy.delete(lane);
  }
}
