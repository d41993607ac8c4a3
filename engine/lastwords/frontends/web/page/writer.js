// Writing a note for the next life, with its price and its reading as it is typed.

import { announce, button, el, fill, isTouched, tokens, tool } from "./dom.js";
import { Field } from "./field.js";
import { recall, remember } from "./local.js";
import { isSubmit, Previews } from "./previews.js";
import { capitalized, storyKey, words } from "./site.js";

/** @typedef {import("./types.js").Carry} Carry */
/** @typedef {import("./types.js").Item} Item */

const PAUSE_IN_TYPING = 1200;

/** @param {import("./types.js").Phrase} verdict @param {...import("./dom.js").Child} told */
export function verdictRow({ tone, mark }, ...told) {
  return el("span", `part ${tone}`, el("span", { "aria-hidden": "true" }, mark), el("span", "", told));
}

/**
 * How each part of a note was understood. Neighbours with one verdict share a row, and nothing is said twice: the
 * reason, which says the verdict again, is only a tooltip.
 * @param {import("./types.js").Understood[]} parts
 */
function reading(parts) {
  const verdictsOf = (/** @type {number} */ at) => JSON.stringify(parts[at]?.verdicts);
  /** @type {HTMLElement[]} */
  let quotes = [];
  return parts.flatMap(({ text, verdicts, why }, at) => {
    const isItsOwnVerdict = text.replace(/\.$/, "").toLowerCase() === verdicts[0]?.text.toLowerCase();
    if (parts.length > 1 && !isItsOwnVerdict) quotes.push(el("q", "", text));
    if (verdictsOf(at) === verdictsOf(at + 1)) return [];
    const quoted = quotes;
    quotes = [];
    return verdicts.map((verdict, nth) => {
      const row = verdictRow(verdict, ...(nth === 0 ? quoted : []), verdict.text);
      if (why && why !== verdict.text) row.title = why;
      return row;
    });
  });
}

export class Writer {
  field = new Field({ rows: "2", enterkeyhint: "done", "aria-describedby": "advice" }, () =>
    this.previews.refresh(),
  );
  #kinds = el("div", { class: "kinds row", role: "radiogroup", "aria-label": words("web.layer") });
  /** It shows and hides the tokens that it counts. */
  #price = button({ class: "figure price", title: words("web.show_tokens") }, () => {
    remember("tokens", this.#showsTokens ? "off" : "on");
    this.#showTokens(!this.#showsTokens);
  });
  #showsTokens = false;
  #keep = button("button", () => this.#finish());
  #reuse = button("button", () => this.#startFromLastNotes(), words("carry.last_note"));
  /** What was carried into this life, while nothing of it has been kept or written again. @type {Item[]} */
  #lastNotes = [];
  #cancel = tool("close", capitalized(words("hint.cancel")), () => this.#stopEditing());
  #advice = el("p", { class: "quiet small", id: "advice" });
  #reading = el("div", "reading");
  /** @type {Carry["kinds"]} */
  #offered = [];
  #kind = "note";
  /** The item that the words will take the place of. @type {Item | undefined} */
  #item;
  #speakTimer = 0;

  /** @param {import("./game.js").Game} game @param {(draft: import("./types.js").Draft | undefined) => void} onDraft */
  constructor(game, onDraft) {
    this.game = game;
    const acts = el("div", "acts", this.#advice, this.#price, this.#cancel, this.#reuse, this.#keep);
    this.node = el("div", "writer", this.#kinds, this.field.node, acts, this.#reading);
    const trial = () => {
      const { text } = this.field;
      return text ? { text, kind: this.#kind, item: this.#item?.id } : null;
    };
    this.previews = new Previews(game.engine, trial, (preview) => {
      this.#showPreview(preview);
      onDraft(preview?.draft);
    });
    // With a keyboard up, leaving the field would move the button from under the finger.
    this.#keep.onmousedown = this.#price.onmousedown = (event) => event.preventDefault();
    this.field.node.onkeydown = (event) => {
      if (!isSubmit(event) || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.#finish();
    };
  }

  /** What the words in the field are for is kept with them. */
  get #purposeKey() {
    return `${storyKey} ${this.game.name} note's purpose`;
  }

  /** @param {Carry} carry */
  show({ kinds, groups, lesson }) {
    // Once the carry needs no explaining, neither does a token.
    this.#showTokens(recall("tokens") ? recall("tokens") === "on" : Boolean(lesson));
    const { kind = "note", replaces } = JSON.parse(recall(this.#purposeKey) || "{}");
    this.#offered = kinds;
    const items = groups.flatMap((group) => group.items);
    this.#item = items.find((each) => each.is_written && each.text === replaces);
    const lastNotes = items.filter((each) => each.is_last_note && each.state !== "kept");
    this.#lastNotes = items.some((each) => each.is_written && each.kind === "note") ? [] : lastNotes;
    this.field.resume(`${this.game.name} note`);
    this.#kinds.hidden = kinds.length < 2;
    fill(
      this.#kinds,
      kinds.map(({ kind, name }) => {
        const radio = el("input", { type: "radio", name: "kind", value: kind });
        radio.onchange = () => this.#switchTo(kind);
        return el("label", "", radio, capitalized(name));
      }),
    );
    this.#switchTo(this.field.text ? kind : "note");
  }

  /** A line is added to what is in the field, and is no longer paid for twice. Before a note is opened there, what is in it is kept.
   * @param {Item} item */
  async edit(item) {
    if (!item.is_written) {
      if (!this.field.text) this.#switchTo(item.kind);
      this.field.add(item.text);
      if (item.state === "kept") this.game.send({ verb: "drop", text: String(item.id) });
    } else if (item.id !== this.#item?.id) {
      if (this.field.text && !(await this.commit())) return;
      this.#item = item;
      this.field.text = item.text;
      this.#switchTo(item.kind);
    }
    this.field.node.focus();
  }

  /** Resolves to false if the words were refused, and are still in the field. */
  async commit() {
    if (!this.field.text) return true;
    const command = { verb: this.#kind, item: this.#item?.id };
    const isKept = await this.field.handOver((text) => this.game.send({ ...command, text }));
    if (isKept) this.#item = undefined;
    this.#switchTo(command.verb);
    return isKept;
  }

  /** A phone's keyboard is put away once the note is in, so that the list can be seen. */
  async #finish() {
    const isKept = this.field.text && (await this.commit());
    if (isKept && isTouched()) this.field.node.blur();
    else this.field.node.focus();
  }

  /** @param {boolean} isShown */
  #showTokens(isShown) {
    this.#showsTokens = isShown;
    this.#price.setAttribute("aria-expanded", String(isShown));
    this.#reading.classList.toggle("no-tokens", !isShown);
  }

  #startFromLastNotes() {
    for (const { text } of this.#lastNotes) this.field.add(text);
    this.field.node.focus();
  }

  #stopEditing() {
    this.#item = undefined;
    this.field.text = "";
    this.#switchTo(this.#kind);
  }

  /** @param {string} kind */
  #switchTo(kind) {
    const offered = this.#offered.find((each) => each.kind === kind) ?? this.#offered[0];
    if (!offered) return;
    this.#kind = offered.kind;
    for (const radio of this.#kinds.querySelectorAll("input")) radio.checked = radio.value === offered.kind;
    this.field.node.placeholder = offered.invitation;
    this.field.node.setAttribute("aria-label", offered.invitation);
    this.#advice.textContent = offered.advice;
    this.#keep.textContent = capitalized(offered.keep);
    this.#cancel.hidden = !this.#item;
    remember(this.#purposeKey, JSON.stringify({ kind: this.#kind, replaces: this.#item?.text }));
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
    this.#keep.hidden = !this.field.text;
    this.#reuse.hidden = Boolean(this.field.text) || this.#kind !== "note" || !this.#lastNotes.length;
    clearTimeout(this.#speakTimer);
    const told = [price?.text, refusal, ...parts.flatMap(({ verdicts }) => verdicts.map(({ text }) => text))];
    if (preview) this.#speakTimer = setTimeout(announce, PAUSE_IN_TYPING, told.filter(Boolean).join(". "));
  }
}
