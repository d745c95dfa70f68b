// The page's end of a worker.

/** @import { Calls } from "./worker.js" */

export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /**
   * The worker answers in the order that it was asked.
   * @type {{ resolve: (value: any) => void, reject: (error: Error) => void }[]}
   */
  #waiting = [];
  /** @type {(fraction: number) => void} */
  onProgress = () => {};

  /**
   * @template {keyof Calls} Name
   * @param {Name} name
   * @param {Parameters<Calls[Name]>} args
   * @returns {Promise<ReturnType<Calls[Name]>>}
   */
  call(name, ...args) {
    (this.#worker ??= this.#start()).postMessage([name, args]);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /**
   * Ends what the worker is in the middle of, and all that it holds. Those calls never return.
   * @returns {void}
   */
  stop() {
    if (this.#waiting.length > 0) {
      this.#worker?.terminate();
      this.#worker = undefined;
      this.#waiting = [];
    }
  }

  /** @returns {Worker} */
  #start() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => {
      if ("progress" in data) this.onProgress(data.progress);
      else if ("error" in data) this.#waiting.shift()?.reject(new Error(data.error));
      else this.#waiting.shift()?.resolve(data.value);
    };
    worker.onerror = () => {
      this.#worker = undefined;
      for (const { reject } of this.#waiting.splice(0)) reject(new Error("the solver could not be loaded"));
    };
    return worker;
  }
}
