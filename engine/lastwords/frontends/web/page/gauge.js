// The AI's window as a row of lamps, and the same in figures for the side.

import { button, el, fill } from "./dom.js";
import { figure, words } from "./site.js";

/** @typedef {import("./types.js").Fill} Fill */

const segmentNames = () => ({
  system: words("segment.system"),
  tools: words("segment.tools"),
  carried: words("segment.carried"),
  working: words("segment.working"),
});

/** Sets a bar's stretches, keeping those that it has so that they slide.
 * @param {HTMLElement} bar @param {Record<string, number>} sizes @param {number} total */
export function light(bar, sizes, total) {
  const names = Object.keys(sizes);
  if (bar.dataset.lamps !== names.join())
    fill(
      bar,
      names.map((name) => el("i", { "data-lamp": name })),
    );
  bar.dataset.lamps = names.join();
  bar.querySelectorAll("i").forEach((lamp, at) => {
    lamp.style.width = `${(100 * sizes[names[at]]) / Math.max(total, 1)}%`;
  });
}

export class Gauge {
  table = el("div", "segments");
  #bar = el("span", "bar");
  #figures = el("span", "figure");
  /** @type {Fill} */
  #fill = { segments: {}, budget: 0, heat: "" };
  #typed = 0;
  #ahead = 0;

  /** @param {() => unknown} onPress */
  constructor(onPress) {
    this.node = button(
      "gauge",
      onPress,
      el("span", "unseen", words("status.window")),
      this.#bar,
      this.#figures,
    );
  }

  /** @param {Fill} filled */
  show(filled) {
    [this.#fill, this.#typed] = [filled, 0];
    document.body.dataset.heat = filled.heat;
    this.#draw();
  }

  /** The tokens on show of the line that is being typed. @param {number} count */
  set typed(count) {
    if (count === this.#typed) return;
    this.#typed = count;
    this.#draw();
  }

  /** What the choice under the pointer would add. @param {number} count */
  set ahead(count) {
    this.#ahead = count;
    this.#draw();
  }

  #draw() {
    const { segments, budget } = this.#fill;
    const { system = 0, tools = 0, carried = 0, working = 0 } = segments;
    const sizes = { system, tools, carried, working: working + this.#typed };
    const used = system + tools + carried + sizes.working;
    const left = Math.max(0, budget - used);
    light(this.#bar, { ...sizes, ahead: Math.min(this.#ahead, left) }, budget);
    this.#bar.classList.toggle("over", this.#ahead > left);
    fill(this.#figures, el("b", "", figure(used)), ` / ${figure(budget)}`);

    /** @type {Record<string, string>} */
    const names = { ...segmentNames(), free: words("segment.free") };
    const rows = Object.entries({ ...sizes, free: left }).filter(([name, size]) => size || name !== "tools");
    fill(
      this.table,
      el("h2", "label", words("status.window")),
      rows.map(([name, size]) => {
        const swatch = el("i", { class: "swatch", "data-lamp": name });
        return el(
          "p",
          "spread",
          el("span", "quiet", swatch, names[name]),
          el("span", "figure", figure(size)),
        );
      }),
    );
  }
}
