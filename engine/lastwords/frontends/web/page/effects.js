// What an entry does to the gauge, the map and the marks waits until the entry is in sight. Text that is put
// out at once runs below the fold, and would give away a death that the player has not yet come to.

export class Effects {
  /** @type {{node: HTMLElement, effect: () => void}[]} */
  #waiting = [];

  /** @param {import("./scroller.js").Scroller} scroller */
  constructor(scroller) {
    this.scroller = scroller;
    scroller.view.addEventListener("scroll", () => this.#applyThoseReached());
    new ResizeObserver(() => this.#applyThoseReached()).observe(scroller.view);
  }

  /** They are applied in the order in which they are added. @param {HTMLElement} node @param {() => void} effect */
  add(node, effect) {
    this.#waiting.push({ node, effect });
    if (this.#waiting.length === 1) this.#applyThoseReached();
  }

  applyAll() {
    for (const { effect } of this.#waiting.splice(0)) effect();
  }

  #applyThoseReached() {
    while (this.#waiting.length && this.scroller.hasReached(this.#waiting[0].node)) {
      this.#waiting.shift()?.effect();
    }
  }
}
