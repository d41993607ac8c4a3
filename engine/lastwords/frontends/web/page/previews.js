// Asking the engine what the words in a field would cost, as they are typed.

/** @typedef {import("./types.js").Preview} Preview */

/** One question is out at a time, so that quick typing makes no queue, and only the last answer is shown. */
export class Previews {
  #isAsking = false;
  #isStale = false;

  /**
   * @param {import("./engine.js").Engine} engine
   * @param {() => import("./types.js").Trial | null} trial what to ask now, if anything
   * @param {(preview: Preview | null) => void} show
   */
  constructor(engine, trial, show) {
    this.engine = engine;
    this.trial = trial;
    this.show = show;
  }

  async refresh() {
    this.#isStale = true;
    if (this.#isAsking) return;
    this.#isAsking = true;
    try {
      while (this.#isStale) {
        this.#isStale = false;
        const trial = this.trial();
        const preview = trial && (await this.engine.call("preview", trial));
        this.show(this.trial() ? preview : null);
      }
    } finally {
      this.#isAsking = false;
    }
  }
}

/** Enter, unless it ends a word in an input method or is meant to break the line. @param {KeyboardEvent} event */
export function isSubmit(event) {
  return event.key === "Enter" && !event.shiftKey && !event.isComposing && event.keyCode !== 229;
}
