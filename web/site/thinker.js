// Runs the solver in a Web Worker, so that frames go on while it thinks.

export class Thinker {
  /** @type {Worker | undefined} */
  #busy;
  #module;
  #spare;

  /** @param {WebAssembly.Module} module The game, already compiled. */
  constructor(module) {
    this.#module = module;
    this.#spare = this.#startWorker();
  }

  /**
   * Each question gets a fresh worker, because wasm never gives memory back.
   * @param {string} question
   * @param {(answer: unknown) => void} reply
   */
  ask(question, reply) {
    this.stop();
    const worker = (this.#busy = this.#spare);
    this.#spare = this.#startWorker();
    const finish = (/** @type {unknown} */ answer) => {
      if (this.#busy !== worker) return;
      this.stop();
      reply(answer);
    };
    worker.onmessage = ({ data }) => finish(JSON.parse(data));
    worker.postMessage(question);
    // A worker that failed to load, or ran out of memory, says nothing.
    setTimeout(finish, 4900, "NotFound");
  }

  stop() {
    this.#busy?.terminate();
    this.#busy = undefined;
  }

  #startWorker() {
    const worker = new Worker("solver-worker.js", { type: "module" });
    worker.postMessage(this.#module);
    return worker;
  }
}
