// The page's side of its workers. Each runs the same compiled program.

/** @type {WebAssembly.Module | undefined} */
let program;

/** @param {WebAssembly.Module} compiled */
export function shareProgram(compiled) {
  program = compiled;
}

/**
 * @param {(message: import("./worker.js").Report) => void} hear
 * @param {(cause: string) => void} fail
 */
export function startWorker(hear, fail) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => ("fault" in data ? fail(data.fault) : hear(data));
  worker.onerror = (event) => fail(event.message || "worker.js could not be loaded");
  worker.postMessage({ task: "start", input: program });
  return worker;
}

/** Does one task at a time, in a worker that it starts when it needs one. */
export class Helper {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {{ resolve: (output: unknown) => void, reject: (cause: string) => void, tell?: (news: string) => void } | undefined} */
  #task;

  /**
   * Stops the task before. One that is stopped gives nothing.
   * @param {string} task
   * @param {unknown} input
   * @param {(news: string) => void} [tell]
   * @returns {Promise<unknown>}
   */
  ask(task, input, tell) {
    this.stop();
    this.#worker ??= startWorker(
      (report) => this.#hear(report),
      (cause) => {
        this.#task?.reject(cause);
        this.end();
      },
    );
    this.#worker.postMessage({ task, input });
    return new Promise((resolve, reject) => (this.#task = { resolve, reject, tell }));
  }

  /** @param {import("./worker.js").Report} report */
  #hear(report) {
    if (report.news !== undefined) return this.#task?.tell?.(report.news);
    this.#task?.resolve(report.output);
    this.#task = undefined;
  }

  stop() {
    if (this.#task) this.end();
  }

  end() {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#task?.resolve(undefined);
    this.#worker = this.#task = undefined;
  }
}
