// What waits at the foot of the conversation: the choices, the way to the carry, or the way out.

import { announce, button, el, fill, moveFocus, option } from "./dom.js";
import { showNights } from "./nights.js";
import { offerQuicksave, offerRepeats } from "./pages.js";
import { download } from "./saves.js";
import { capitalized, words } from "./site.js";

const AFTER_MOVING = 400; // ms in which a tap or a key takes no choice

export class Offers {
  node = el("div", { class: "offers", tabindex: "-1", role: "group", "aria-label": words("web.choices") });
  #liveFrom = 0;
  #digits = "";

  /** @param {import("./game.js").Game} game @param {import("./talk.js").Talk} talk */
  constructor(game, talk) {
    this.game = game;
    this.talk = talk;
    this.node.addEventListener("click", (event) => this.isLive || event.stopPropagation(), {
      capture: true,
    });
  }

  get isLive() {
    return performance.now() >= this.#liveFrom;
  }

  focus() {
    this.node.focus({ preventScroll: true });
  }

  /** The choices have just jumped into place, so a press now was meant for something else. */
  moved() {
    this.#liveFrom = performance.now() + AFTER_MOVING;
  }

  clear() {
    if (this.node.contains(document.activeElement)) this.focus();
    this.#digits = "";
    this.talk.gauge.ahead = 0;
    fill(this.node);
  }

  /** @param {import("./types.js").Scene} scene */
  show({ prompt, has_lost_lines }) {
    const { game } = this;
    if (prompt?.kind === "choices") {
      const { warnings, choices, repeats, quicksave } = prompt;
      const others = [
        repeats > 0 &&
          has_lost_lines &&
          button("button", () => offerRepeats(game), `${words("offer.repeat")} · ${repeats}`),
        quicksave && button("button", () => offerQuicksave(game, quicksave), words("offer.quicksave")),
      ].filter(Boolean);
      const list = el(
        "div",
        "options",
        choices.map((choice) => this.#choice(choice, prompt.id)),
      );
      const told = warnings.map(({ text, tone }) => el("p", `small ${tone}`, text));
      fill(this.node, list, told, others.length && el("div", "row", others));
      announce(
        [
          ...warnings.map(({ text }) => text),
          ...choices.map((each) => `${each.id}. ${each.text} (${each.price.text})`),
        ].join(" "),
      );
    } else if (prompt?.kind === "ask" && prompt.default) {
      const accept = () => game.send({ verb: "answer", text: "", prompt: prompt.id });
      fill(this.node, option(prompt.default, accept));
      announce(words("choice.ask.default", { default: prompt.default }));
    } else if (prompt?.kind === "carry") {
      fill(
        this.node,
        button("button main", () => game.showCarry(), words("carry.gate")),
      );
      announce(words("carry.gate"));
    } else if (!prompt) {
      const isNight = game.name === "shift";
      const keep = isNight ? words("web.homework") : words("web.download");
      fill(
        this.node,
        el(
          "div",
          "row ways",
          isNight && button("button main", () => showNights(game), words("lobby.shift.again")),
          button(isNight ? "button" : "button main", () => game.leave(), words("lobby.back")),
          button("button", () => game.save && download(game.save), keep),
          !game.scene?.is_scored && button("button", () => game.undo(), capitalized(words("hint.undo"))),
        ),
      );
    }
  }

  /** Shows which choice the words in the field stand for. @param {number | null | undefined} id */
  pointAt(id) {
    for (const choice of this.node.querySelectorAll("[data-choice]")) {
      choice.classList.toggle("meant", choice.getAttribute("data-choice") === String(id));
    }
  }

  /** The arrow keys go from one to the next. @param {KeyboardEvent} event */
  move(event) {
    moveFocus(event, this.node.querySelectorAll("button"));
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (/^\d$/.test(event.key)) this.#goToNumber(event.key);
    else if (event.key === "Enter" && event.target === this.node && !event.repeat) {
      event.preventDefault();
      const first = this.node.querySelector("button");
      if (first?.matches(".offers > .main")) first.click();
      else first?.focus();
    } else if (event.target !== this.talk.scroller.view) this.move(event);
  }

  /** For a story that has no field to type the number in. @param {string} digit */
  #goToNumber(digit) {
    /** @param {string} number @returns {HTMLElement | null} */
    const choice = (number) => this.node.querySelector(`[data-choice="${number}"]`);
    this.#digits = choice(this.#digits + digit) ? this.#digits + digit : digit;
    choice(this.#digits)?.focus();
  }

  /** @param {import("./types.js").Choice} choice @param {string} prompt */
  #choice({ id, text, is_spoken, is_fatal, price, ahead }, prompt) {
    const node = button(
      `option ${is_spoken ? "" : "deed"} ${is_fatal ? "fatal" : ""}`,
      () => this.game.send({ verb: "choose", text: String(id), prompt }),
      el("span", "key", String(id)),
      el("span", "said", el("bdi", "what", text), " ", el("span", `figure ${price.tone}`, price.text)),
    );
    node.dataset.choice = String(id);
    const { gauge } = this.talk;
    node.onpointerenter = node.onfocus = () => (gauge.ahead = ahead);
    node.onpointerleave = node.onblur = () => (gauge.ahead = 0);
    return node;
  }
}
