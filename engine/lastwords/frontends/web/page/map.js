// The story's map. Each copy has a shadow root, so that the drawing's styles and the page's keep apart.

import { button, el, fill, prefersStillness } from "./dom.js";
import { openSheet } from "./sheet.js";
import { words } from "./site.js";

/** @typedef {import("./types.js").MapState} MapState */

const STYLE = `
  :host > svg { display: block; width: 100%; height: 100%; max-height: inherit; }
  [data-hidden] { opacity: 0 !important; visibility: hidden !important; }
  @media (prefers-reduced-motion: no-preference) { [data-part] { transition: opacity 1.4s, visibility 1.4s; } }
  @media (prefers-reduced-motion: reduce) { * { animation: none !important; transition: none !important; } }`;

class Drawing {
  node = el("span", { class: "drawing", "aria-hidden": "true" });
  #root = this.node.attachShadow({ mode: "open" });

  /** @param {Element} svg which the engine has cleaned */
  draw(svg) {
    this.#root.replaceChildren(el("style", "", STYLE), svg.cloneNode(true));
  }

  /** @param {MapState} state */
  show({ shown, labels }) {
    for (const part of this.#root.querySelectorAll("[data-part]"))
      part.toggleAttribute("data-hidden", !shown.includes(Number(part.getAttribute("data-part"))));
    for (const label of this.#root.querySelectorAll("[data-label]"))
      label.textContent = labels[Number(label.getAttribute("data-label"))];
  }
}

/** `panel` is for the side of a wide screen, and `thumbnail` for the foot of a narrow one. Either opens it whole. */
export class StoryMap {
  #side = new Drawing();
  #small = new Drawing();
  #whole = new Drawing();
  #title = "";
  #shown = "";

  /** @param {import("./engine.js").Engine} engine */
  constructor(engine) {
    this.engine = engine;
    const opener = () =>
      button({ "aria-label": words("status.map"), title: words("status.map") }, () => this.open());
    this.panel = el("div", "map", this.#side.node, opener());
    this.thumbnail = el("div", "map thumbnail", this.#small.node, opener());
    this.thumbnail.onanimationend = () => this.thumbnail.classList.remove("changed");
    this.draw(null);
  }

  get exists() {
    return !this.panel.hidden;
  }

  /** @param {{title: string, svg: string} | null} map */
  draw(map) {
    this.panel.hidden = this.thumbnail.hidden = !map;
    this.#shown = "";
    if (!map) return;
    this.#title = map.title || words("status.map");
    const svg = new DOMParser().parseFromString(map.svg, "image/svg+xml").documentElement;
    const size = ["width", "height"].map((name) => parseFloat(svg.getAttribute(name) ?? ""));
    if (!svg.hasAttribute("viewBox") && size.every(Boolean))
      svg.setAttribute("viewBox", `0 0 ${size.join(" ")}`);
    for (const each of [this.#side, this.#small, this.#whole]) each.draw(svg);
  }

  /** @param {MapState | null | undefined} state */
  show(state) {
    if (!state) return;
    for (const each of [this.#side, this.#small, this.#whole]) each.show(state);
    const isChanged = this.#shown !== "" && this.#shown !== state.shown.join();
    if (isChanged && !prefersStillness()) this.thumbnail.classList.add("changed");
    this.#shown = state.shown.join();
  }

  async open() {
    const list = el("ul", "stack tight");
    const told = el("details", "", el("summary", "", words("web.map.words")), list);
    openSheet(this.#title, [el("div", "map whole", this.#whole.node), told], { isWide: true });
    const sentences = await this.engine.call("map_in_words", {});
    told.hidden = !sentences.length;
    fill(
      list,
      sentences.map((text) => el("li", "", text)),
    );
  }
}
