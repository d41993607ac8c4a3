// The page's end of the worker. Calls are answered in order, and may be made before the engine has loaded.

import { site } from "./site.js";

/** The engine could not load, or has a fault of its own. A move that is refused is not this. */
export class EngineFailure extends Error {}

export class Engine {
  /** @type {Map<number, {resolve: (value: any) => void, reject: (reason: Error) => void}>} */
  #waiting = new Map();
  #calls = 0;
  #saveText = "";
  /** @type {EngineFailure | undefined} */
  #broken;
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });

  /** @type {(done: number) => void} */
  onProgress = () => {};
  /** @type {(done: number) => void} */
  onModelProgress = () => {};

  constructor() {
    const whole = (/** @type {string} */ path) => new URL(path, document.baseURI).href;
    const { pyodide, python, bytes } = site.files;
    const addresses = Object.fromEntries(Object.entries(python).map(([path, name]) => [path, whole(name)]));
    this.#worker.postMessage({ start: { pyodide: whole(pyodide), python: addresses, bytes } });
    this.#worker.onerror = (event) => this.#break(event.message ?? "worker.js");
    this.#worker.onmessage = ({ data }) => {
      if ("progress" in data) return this.onProgress(data.progress);
      if ("modelProgress" in data) return this.onModelProgress(data.modelProgress);
      if ("broken" in data) return this.#break(data.broken);
      const call = this.#waiting.get(data.id);
      this.#waiting.delete(data.id);
      if ("failure" in data) call?.reject(new EngineFailure(data.failure));
      else call?.resolve(this.#withWholeSave(JSON.parse(data.json)));
    };
  }

  /**
   * @template {keyof import("./types.js").Calls} Name
   * @param {Name} name a method of `Bridge`, in worker/bridge.py
   * @param {Parameters<import("./types.js").Calls[Name]>[0]} fields
   * @returns {Promise<ReturnType<import("./types.js").Calls[Name]>>}
   */
  call(name, fields) {
    return new Promise((resolve, reject) => {
      if (this.#broken) return reject(this.#broken);
      this.#waiting.set(++this.#calls, { resolve, reject });
      this.#worker.postMessage({ id: this.#calls, name, fields });
    });
  }

  /** A save comes as parts: new text, and stretches of the last one. worker/save_text.py makes them.
   * @param {any} answer */
  #withWholeSave(answer) {
    if (!answer?.save) return answer;
    /** @type {{parts: (string | [number, number])[]}} */
    const { parts, ...save } = answer.save;
    const last = this.#saveText;
    this.#saveText = parts.map((part) => (typeof part === "string" ? part : last.slice(...part))).join("");
    return { ...answer, save: { ...save, text: this.#saveText } };
  }

  /** @param {string} reason */
  #break(reason) {
    this.#broken ??= new EngineFailure(reason);
    for (const call of this.#waiting.values()) call.reject(this.#broken);
    this.#waiting.clear();
  }
}

// index.html loads this module on its own, so that Python starts before the rest of the page has come.
export const engine = new Engine();
