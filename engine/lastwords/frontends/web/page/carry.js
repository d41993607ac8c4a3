// The carry: choosing what the next life will know.

import {
  announce,
  button,
  el,
  fill,
  icon,
  isCommand,
  isTouched,
  isUndo,
  isWriting,
  marked,
  moveFocus,
  tool,
} from "./dom.js";
import { light } from "./gauge.js";
import { showMenu } from "./pages.js";
import { offer, openSheet, pick } from "./sheet.js";
import { capitalized, figure, words } from "./site.js";
import { verdictRow, Writer } from "./writer.js";

/** @typedef {import("./types.js").Carry} Carry */
/** @typedef {import("./types.js").Draft} Draft */

export class CarryScreen {
  #heading = el("h1", { tabindex: "-1" }, words("carry.title"));
  #bar = el("span", "bar");
  #figures = el("span", "figure");
  #lesson = el("p", "prose lesson");
  #order = el("div");
  #groups = el("div", "groups stack loose");
  #listed = "";
  #rest = button("button rest", () => this.#showRest(!this.#groups.matches(".whole")));
  #unlisted = 0;
  #assist = el("input", { type: "checkbox" });
  #switch = el("label", "switch", this.#assist, words("web.assist"));
  #outlook = el("div", "stack");
  #brief = button("brief", () => this.#draft && openSheet(words("carry.wake_with"), outlook(this.#draft)));
  #refusal = el("p", { class: "danger small", role: "alert" });
  /** @type {Carry | undefined} */
  #carry;
  /** @type {Draft | undefined} as on show, with what is being typed */
  #draft;

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.game = game;
    this.writer = new Writer(game, (draft) => this.#showDraft(draft ?? this.#carry?.draft));
    this.#assist.onchange = () => game.send({ verb: "assist", text: this.#assist.checked ? "on" : "off" });
    const tools = [
      tool("undo", capitalized(words("hint.undo")), () => game.undo(), true),
      tool("menu", words("web.menu"), () => showMenu(game), true),
    ];
    const head = el(
      "div",
      "column",
      this.#heading,
      el("div", "tools", tools),
      el("p", "gauge", this.#bar, this.#figures),
    );
    const writing = el("div", "stack", this.#lesson, this.writer.node);
    const aside = el(
      "div",
      { class: "outlook stack", tabindex: "0", role: "region", "aria-label": words("carry.wake_with") },
      this.#outlook,
    );
    this.page = el(
      "div",
      "scrolls",
      el(
        "div",
        "column desk",
        el("div", "stack", writing, this.#groups, this.#rest, this.#order, this.#switch),
        aside,
      ),
    );
    const acts = [
      button("button", () => game.showTalk(), icon("back"), capitalized(words("hint.reread"))),
      button("button main", () => this.#confirm(), capitalized(words("hint.carry"))),
      tool("menu", words("web.menu"), () => showMenu(game)),
    ];
    const foot = el("div", "foot", el("div", "column", this.#refusal, this.#brief, el("div", "acts", acts)));
    this.node = el("div", { id: "carry" }, el("header", "head", head), this.page, foot);
  }

  /** On a phone the keyboard would cover the lines, so it waits to be asked for. */
  focus() {
    (isTouched() ? this.#heading : this.writer.field.node).focus();
  }

  /** @param {Carry} carry */
  show(carry, isNew = false) {
    const { groups, order, assist, draft } = (this.#carry = carry);
    const hadOrder = this.#order.contains(document.activeElement);
    this.#refusal.textContent = "";
    fill(this.#lesson, el("span", "label", carry.lives), " ", carry.lesson);
    this.#order.hidden = !order;
    const loads =
      order &&
      el("span", "what", words("carry.order.loads", { order: order.name }), el("small", "", order.meaning));
    const change = el("span", "figure amber", words("hint.change"));
    fill(this.#order, loads && button("option", () => this.#offerOrders(), loads, change));
    this.#switch.hidden = assist === null;
    this.#assist.checked = Boolean(assist);
    this.#showGroups(groups);
    this.#showRest(!isNew && this.#groups.matches(".whole"));
    if (hadOrder) this.#order.querySelector("button")?.focus();
    this.#showDraft(draft);
    this.writer.show(carry);
    if (isNew && carry.suggested && !this.writer.field.text) this.writer.field.text = carry.suggested;
    if (this.node.isConnected) announce(draft.left.text);
  }

  /** @param {string} message */
  refuse(message) {
    if (this.#carry) this.show(this.#carry);
    this.#refusal.textContent = message;
  }

  /** No letter is a shortcut: it goes into the note. @param {KeyboardEvent} event */
  press(event) {
    const { game, writer } = this;
    const isInWriter = writer.node.contains(document.activeElement);
    if (isUndo(event)) game.undo();
    else if (isWriting(event)) writer.field.node.focus();
    else if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.#confirm();
    else if (event.key === "Escape" && isInWriter) this.#heading.focus();
    else if (event.key === "Escape") game.showTalk();
    else if (isInWriter ? event.key === "ArrowDown" && !writer.field.text : isCommand(event)) {
      const controls = this.#groups.querySelectorAll("input, .written .tool:first-of-type");
      moveFocus(
        event,
        [...controls, this.#rest].filter((each) => each.getClientRects().length),
      );
    }
  }

  /** A list that has only been ticked is not drawn again, so that a finger or a screen reader keeps its place.
   * @param {Carry["groups"]} groups */
  #showGroups(groups) {
    const listed = JSON.stringify(groups, (key, value) => (key === "state" ? undefined : value));
    if (listed !== this.#listed) {
      const focused = this.#groups.contains(document.activeElement) ? document.activeElement?.id : null;
      fill(
        this.#groups,
        groups.map(({ name, gloss, items }) => {
          const heading = el("h2", "label", name, el("span", "", gloss));
          return el(
            "section",
            "group",
            heading,
            el(
              "ul",
              "",
              items.map((each) => this.#item(each)),
            ),
          );
        }),
      );
      if (focused) (document.getElementById(focused) ?? this.#heading).focus({ preventScroll: true });
      this.#listed = listed;
    }
    const items = groups.flatMap((group) => group.items);
    this.#groups.querySelectorAll("li").forEach((row, at) => {
      const box = row.querySelector("input");
      row.dataset.state = items[at].state;
      if (items[at].is_worth_a_look || items[at].state === "kept") row.classList.add("listed");
      if (box) box.checked = items[at].state === "kept";
    });
    this.#unlisted = this.#groups.querySelectorAll("li:not(.listed)").length;
  }

  /** @param {boolean} isShown */
  #showRest(isShown) {
    this.#groups.classList.toggle("whole", isShown);
    this.#rest.hidden = !this.#unlisted;
    this.#rest.setAttribute("aria-expanded", String(isShown));
    this.#rest.textContent = isShown
      ? words("carry.fewer")
      : words("carry.rest", { figure: figure(this.#unlisted) });
  }

  /** @param {import("./types.js").Item} item */
  #item(item) {
    const { id, name, text, tokens, is_written, holds } = item;
    /** @param {string} verb */
    const send = (verb) => this.game.send({ verb, text: String(id) });
    const verdicts = [...item.reading.flatMap((part) => part.verdicts), ...holds];
    const tags = verdicts.filter(({ tone }) => tone !== "quiet").map((each) => verdictRow(each, each.text));
    const what = el(
      "span",
      "what",
      el("span", "words", !is_written && name && el("span", "who", name, " "), el("bdi", "", text)),
      tags.length && el("span", "tags reading", tags),
    );
    const cost = el("span", "figure", figure(tokens), el("span", "unseen", ` ${words("web.tokens")}`));
    const edit = tool("edit", is_written ? words("web.edit") : words("web.note_from"), () =>
      this.writer.edit(item),
    );
    edit.id = `edit-${id}`;
    if (is_written) {
      const remove = tool("close", words("web.remove"), () => send("drop"));
      remove.id = `remove-${id}`;
      return el("li", "item written", el("div", "holds", what, cost), edit, remove);
    }
    const box = el("input", { type: "checkbox", id: `keep-${id}` });
    box.onchange = () => send(box.checked ? "keep" : "drop");
    return el("li", "item", el("label", "holds", box, what, cost), edit);
  }

  /** @param {Draft | undefined} draft */
  #showDraft(draft) {
    if (!draft) return;
    const { spent, allowance, left, layers, facts } = (this.#draft = draft);
    light(this.#bar, layers, Math.max(spent, allowance));
    this.#bar.classList.toggle("spilt", spent > allowance);
    fill(
      this.#figures,
      el("span", left.tone, el("b", "", figure(spent))),
      ` / ${figure(allowance)} · `,
      el("span", left.tone, left.text),
    );
    fill(this.#outlook, outlook(draft));
    this.#brief.hidden = !facts.length;
    fill(
      this.#brief,
      facts.map(({ title, tone, mark, labels }) => el("span", tone, `${mark} ${title} (${labels.length})`)),
    );
  }

  #offerOrders() {
    const options = (this.#carry?.orders ?? []).map(({ layers, name, meaning }) => {
      const option = pick(name, () => this.game.send({ verb: "order", text: layers.join(" ") }), "", meaning);
      if (name === this.#carry?.order?.name) option.setAttribute("aria-current", "true");
      return option;
    });
    offer(words("carry.order"), words("carry.order.told"), options);
  }

  /** Words left in the field are kept first, since nobody writes a note to leave it behind. */
  async #confirm() {
    if (!(await this.writer.commit()) || !this.#carry) return;
    const { id, draft } = this.#carry;
    const wake = pick(words("carry.confirm.yes"), () => this.game.send({ verb: "done", prompt: id }));
    wake.classList.add("wake");
    openSheet(words("carry.confirm"), [
      memory(draft),
      el("div", "options", wake, pick(words("carry.confirm.no"))),
    ]);
  }
}

/** @param {Draft} draft */
function outlook(draft) {
  const facts = draft.facts.map(({ title, tone, mark, labels }) =>
    el(
      "section",
      "stack tight",
      el("h3", "label", title),
      labels.map((text) => marked({ text, tone, mark })),
    ),
  );
  return [el("section", "stack tight", el("h3", "label", words("carry.wake_with")), memory(draft)), ...facts];
}

/** Exactly what the next life is given, in order. @param {Draft} draft */
function memory(draft) {
  const lines = draft.memory.map(({ name, text }) =>
    el("p", "quoted carried", el("span", "who quiet", name, el("span", "unseen", ": ")), text),
  );
  return el("div", "file stack tight", lines.length ? lines : el("p", "prose", words("carry.empty")));
}
