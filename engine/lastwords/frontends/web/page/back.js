// The browser's Back. Each step in from the title (the game, its carry, a sheet) is an entry of the history.

/** @typedef {{depth: number, game: import("./types.js").GameName | null}} Place */

export class Back {
  /** Whether the page itself is moving through the history. */
  #isMoving = false;
  #isResuming = false;

  /**
   * @param {() => Place} here where the player is
   * @param {() => unknown} stepOut
   * @param {(place: Place) => unknown} returnTo as Forward or a reload asks
   */
  constructor(here, stepOut, returnTo) {
    this.here = here;
    this.stepOut = stepOut;
    this.returnTo = returnTo;
    addEventListener("popstate", () => {
      if (!this.#isMoving) return this.resume();
      this.#isMoving = false;
      this.follow();
    });
  }

  /** The entry that the browser is at, which a reload keeps. @returns {Place} */
  static get entry() {
    return history.state ?? { depth: 0, game: null };
  }

  /** Takes the player to the entry that the browser is at. */
  async resume() {
    this.#isResuming = true;
    try {
      if (Back.entry.depth > this.here().depth) await this.returnTo(Back.entry);
      while (this.here().depth > Back.entry.depth) this.stepOut();
    } finally {
      this.#isResuming = false;
      this.follow();
    }
  }

  /** Brings the history into step. A step in is recorded at once, since Back or a reload may be the very next
   * thing. A step out waits for the present task to end, which may open something in its place. */
  follow() {
    if (this.#isBusy) return;
    const { depth, game } = this.here();
    if (Back.entry.depth > depth) return void setTimeout(() => this.#goBack());
    for (let next = Back.entry.depth + 1; next <= depth; next++) history.pushState({ depth: next, game }, "");
    history.replaceState({ depth, game }, "");
  }

  get #isBusy() {
    return this.#isMoving || this.#isResuming;
  }

  #goBack() {
    const steps = Back.entry.depth - this.here().depth;
    if (this.#isBusy || steps <= 0) return;
    this.#isMoving = true;
    history.go(-steps);
  }
}
