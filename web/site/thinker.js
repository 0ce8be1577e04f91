// Runs the solver and the generator in Web Workers, so that frames go on while they think.

export class Thinker {
  /** @type {Map<number, Worker>} By lane. */
  #busy = new Map();
  #module;
  #spare;

  /** @param {WebAssembly.Module} module The game, already compiled. */
  constructor(module) {
    this.#module = module;
    this.#spare = this.#startWorker();
  }

  /**
   * Each task gets a fresh worker, because wasm never gives memory back.
   * @param {number} lane
   * @param {string} task
   * @param {number} patienceMs A worker that failed to load, or ran out of memory, says nothing.
   * @param {(json: string) => void} reply
   */
  ask(lane, task, patienceMs, reply) {
    this.stop(lane);
    const worker = this.#spare;
    this.#busy.set(lane, worker);
    this.#spare = this.#startWorker();
    const finish = (json = "") => {
      if (this.#busy.get(lane) !== worker) return;
      this.stop(lane);
      reply(json);
    };
    worker.onmessage = ({ data }) => finish(data);
    worker.postMessage(task);
    setTimeout(finish, patienceMs);
  }

  /** @param {number} lane */
  stop(lane) {
    this.#busy.get(lane)?.terminate();
    this.#busy.delete(lane);
  }

  #startWorker() {
    const worker = new Worker("thinking-worker.js", { type: "module" });
    worker.postMessage(this.#module);
    return worker;
  }
}
