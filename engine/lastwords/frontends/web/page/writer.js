// Writing a note for the next life, with its price and its reading as it is typed.

import { announce, button, el, fill, isTouched, tokens, tool } from "./dom.js";
import { isSubmit, Previews } from "./previews.js";
import { capitalized, words } from "./site.js";

/** @typedef {import("./types.js").Carry} Carry */

const PAUSE_IN_TYPING = 1200;

/** How each part of a note was understood. @param {import("./types.js").Understood[]} parts */
export function reading(parts) {
  return parts.flatMap(({ text, verdicts }) =>
    verdicts.map((verdict, at) =>
      el(
        "span",
        `part ${verdict.tone}`,
        el("span", { "aria-hidden": "true" }, verdict.mark),
        el("span", "", parts.length > 1 && at === 0 && el("q", "", text), verdict.text),
      ),
    ),
  );
}

export class Writer {
  field = el("textarea", {
    class: "field",
    rows: "2",
    enterkeyhint: "done",
    dir: "auto",
    "aria-describedby": "advice",
  });
  #kinds = el("div", { class: "kinds row", role: "radiogroup", "aria-label": words("web.layer") });
  #price = el("span", "figure");
  #keep = button("button", () => this.#finish());
  #cancel = tool("close", capitalized(words("hint.cancel")), () => this.reset());
  #advice = el("p", { class: "quiet small", id: "advice" });
  #reading = el("div", "reading");
  /** @type {Carry["kinds"]} */
  #offered = [];
  /** @type {number[]} */
  #kept = [];
  #kind = "note";
  /** The item that the words will take the place of. @type {number | null} */
  #item = null;
  #speakTimer = 0;

  /** @param {import("./game.js").Game} game @param {(draft: import("./types.js").Draft | undefined) => void} onDraft */
  constructor(game, onDraft) {
    this.game = game;
    const acts = el("div", "acts", this.#advice, this.#price, this.#cancel, this.#keep);
    this.node = el("div", "writer", this.#kinds, this.field, this.#reading, acts);
    const trial = () => (this.#text ? { text: this.#text, kind: this.#kind, item: this.#item } : null);
    this.previews = new Previews(game.engine, trial, (preview) => {
      this.#showPreview(preview);
      onDraft(preview?.draft);
    });
    // With a keyboard up, leaving the field would move the button from under the finger.
    this.#keep.onmousedown = (event) => event.preventDefault();
    this.field.oninput = () => this.previews.refresh();
    this.field.onkeydown = (event) => {
      if (!isSubmit(event)) return;
      event.preventDefault();
      this.#finish();
    };
  }

  get #text() {
    return this.field.value.trim();
  }

  /** @param {Carry} carry */
  show({ kinds, groups }) {
    this.#offered = kinds;
    this.#kept = groups.flatMap(({ items }) =>
      items.filter(({ state }) => state === "kept").map(({ id }) => id),
    );
    if (!this.#kept.some((id) => id === this.#item)) this.#item = null;
    this.#kinds.hidden = kinds.length < 2;
    fill(
      this.#kinds,
      kinds.map(({ kind, name }) => {
        const radio = el("input", { type: "radio", name: "kind", value: kind });
        radio.onchange = () => this.#switchTo(kind);
        return el("label", "", radio, capitalized(name));
      }),
    );
    this.#switchTo(this.#kind);
  }

  /** @param {import("./types.js").Item} item */
  edit({ id, text, kind }) {
    this.field.value = text;
    this.#item = this.#kept.includes(id) ? id : null;
    this.#switchTo(kind);
    this.field.focus();
  }

  reset() {
    this.field.value = "";
    this.#item = null;
    this.#switchTo(this.#kind);
  }

  /** Resolves to false if the words were refused, and are still in the field. */
  async commit() {
    const [text, item] = [this.#text, this.#item];
    if (!text) return true;
    this.reset();
    const isKept = await this.game.send({ verb: this.#kind, text, item });
    if (!isKept && !this.#text) {
      [this.field.value, this.#item] = [text, item];
      this.#switchTo(this.#kind);
    }
    return isKept;
  }

  /** A phone's keyboard is put away once the note is in, so that the list can be seen. */
  async #finish() {
    const isKept = this.#text && (await this.commit());
    if (isKept && isTouched()) this.field.blur();
    else this.field.focus();
  }

  /** @param {string} kind */
  #switchTo(kind) {
    const offered = this.#offered.find((each) => each.kind === kind) ?? this.#offered[0];
    if (!offered) return;
    this.#kind = offered.kind;
    for (const radio of this.#kinds.querySelectorAll("input")) radio.checked = radio.value === offered.kind;
    this.field.placeholder = offered.invitation;
    this.field.setAttribute("aria-label", offered.invitation);
    this.#advice.textContent = offered.advice;
    this.#keep.textContent = capitalized(offered.keep);
    this.#cancel.hidden = this.#item === null;
    this.previews.refresh();
  }

  /** @param {import("./types.js").Preview | null} preview */
  #showPreview(preview) {
    const { pieces = [], reading: parts = [], price, refusal, dreamt } = preview ?? {};
    const shown = pieces.length > 0 && tokens(pieces, "quiet");
    if (shown) shown.setAttribute("aria-hidden", "true");
    fill(
      this.#reading,
      refusal && el("p", "danger", refusal),
      reading(parts),
      dreamt && el("p", "good", dreamt),
      shown,
    );
    this.#price.textContent = price?.text ?? "";
    this.#keep.classList.toggle("main", Boolean(preview && !refusal));
    this.#advice.hidden = Boolean(preview);
    clearTimeout(this.#speakTimer);
    const told = [price?.text, refusal, ...parts.flatMap(({ verdicts }) => verdicts.map(({ text }) => text))];
    if (preview) this.#speakTimer = setTimeout(announce, PAUSE_IN_TYPING, told.filter(Boolean).join(". "));
  }
}
