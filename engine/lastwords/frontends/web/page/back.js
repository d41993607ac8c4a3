// The browser's Back. Each step in from the title (the game, its carry, a sheet) is an entry of the history.

/** @typedef {{depth: number, game: import("./types.js").GameName | null}} Place */

export class Back {
  /** Whether the page itself is moving through the history. */
  #isMoving = false;
  #isResuming = false;
  #isDue = false;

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

  /** Brings the history into step, once all that the present task opens and closes has settled. */
  follow() {
    if (this.#isDue) return;
    this.#isDue = true;
    setTimeout(() => {
      this.#isDue = false;
      if (!this.#isMoving && !this.#isResuming) this.#move();
    });
  }

  #move() {
    const { depth, game } = this.here();
    for (let next = Back.entry.depth + 1; next <= depth; next++) history.pushState({ depth: next, game }, "");
    if (Back.entry.depth > depth) {
      this.#isMoving = true;
      history.go(depth - Back.entry.depth);
    } else history.replaceState({ depth, game }, "");
  }
}
