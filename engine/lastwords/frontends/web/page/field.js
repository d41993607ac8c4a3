// A field that grows with its words, and keeps them until the game has taken them.

import { el } from "./dom.js";
import { recall, remember } from "./local.js";
import { storyKey } from "./site.js";

export class Field {
  #key = "";

  /** @param {Record<string, string>} attributes @param {() => void} onChange */
  constructor(attributes, onChange) {
    this.node = el("textarea", { class: "field", dir: "auto", autocomplete: "off", ...attributes });
    this.onChange = onChange;
    this.node.oninput = () => this.#changed();
    new ResizeObserver(() => requestAnimationFrame(() => this.#fit())).observe(this.node);
  }

  get text() {
    return this.node.value.trim();
  }

  set text(text) {
    this.node.value = text;
    this.#changed();
  }

  /** Takes up the words that were left under this name, on this visit or an earlier one. @param {string} name */
  resume(name) {
    if (this.#key === `${storyKey} ${name}`) return;
    this.#key = `${storyKey} ${name}`;
    this.text = recall(this.#key) ?? "";
  }

  /** @param {string} text */
  add(text) {
    if (!this.text.includes(text)) this.text = `${this.text} ${text}`.trim();
  }

  /**
   * Empties the field while `send` offers its words to the game, and puts them back if they are refused.
   * @param {(text: string) => Promise<boolean>} send
   */
  async handOver(send) {
    const { text } = this;
    this.text = "";
    remember(this.#key, text);
    let isTaken = false;
    try {
      isTaken = await send(text);
    } finally {
      this.text = isTaken ? this.node.value : `${text} ${this.text}`.trim();
    }
    return isTaken;
  }

  #changed() {
    remember(this.#key, this.node.value);
    this.#fit();
    this.onChange();
  }

  #fit() {
    const { node } = this;
    node.style.height = "";
    if (node.value && node.scrollHeight > node.clientHeight) node.style.height = `${node.scrollHeight + 2}px`;
  }
}
