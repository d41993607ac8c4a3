// Typing a line out. The whole line is laid out from the start, so that no word jumps to the next row.

import { el } from "./dom.js";

const LAST_ROW = 70; // letters of a line that is cut, which come slowly
const LONGEST_LISTING = 3; // seconds

/** Each text node of a line, split into what is on show and what is to come. */
export class Typing {
  caret = el("span", "caret");
  #shown = 0;

  /** @param {HTMLElement} node @param {import("./types.js").Line} line @param {import("./types.js").Beat} beat */
  constructor(node, line, beat) {
    this.node = node;
    this.runs = [...node.querySelectorAll(".words")].flatMap(textNodes).map((text) => {
      const letters = [...text.data];
      const rest = el("span", "untyped", text.data);
      text.after(rest);
      text.data = "";
      return { text, rest, letters, shown: 0 };
    });
    /** When each letter is due, in seconds. */
    this.times = timesOf(line, beat);
    node.classList.add("typing");
  }

  /** Shows what is due, and returns how many letters that is. @param {number} seconds */
  at(seconds) {
    while (this.#shown < this.times.length && this.times[this.#shown] <= seconds) this.#shown++;
    let left = this.#shown;
    for (const run of this.runs) {
      const count = Math.min(left, run.letters.length);
      if (count !== run.shown) {
        run.shown = count;
        run.text.data = run.letters.slice(0, count).join("");
        run.rest.textContent = run.letters.slice(count).join("");
        run.text.after(this.caret);
      }
      left -= count;
    }
    return this.#shown;
  }

  finish() {
    for (const { text, rest, letters } of this.runs) {
      text.data = letters.join("");
      rest.remove();
    }
    this.caret.remove();
    this.node.classList.remove("typing");
  }
}

/** A listing comes a row at a time, and a poem letter by letter.
 * @param {import("./types.js").Line} line @param {import("./types.js").Beat} beat */
function timesOf(line, beat) {
  const said = [...line.text].length;
  const letters = [...line.text, ...(line.code ?? "")];
  const slowFrom = Math.max(letters.length - LAST_ROW, letters.lastIndexOf("\n") + 1);
  const row = Math.min(beat.row_seconds, LONGEST_LISTING / (line.code ?? "").split("\n").length);
  let time = 0;
  return letters.map((letter, at) => {
    if (line.cut && at >= slowFrom) return (time += 1 / beat.last_speed);
    if (at < said || line.style === "poem") return (time += 1 / beat.speed);
    return (time += letter === "\n" ? row : 0);
  });
}

/** @param {Node} node @returns {Text[]} */
function textNodes(node) {
  return node instanceof Text ? [node] : [...node.childNodes].flatMap(textNodes);
}
