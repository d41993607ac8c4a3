// The field under the conversation: for the player's own lines, and for answers to a question.

import { button, el, fill, icon, isTouched, tokens } from "./dom.js";
import { Field } from "./field.js";
import { isSubmit, Previews } from "./previews.js";
import { capitalized, words } from "./site.js";

export class Saying {
  field = new Field({ rows: "1", enterkeyhint: "send", "aria-describedby": "price" }, () => this.#typed());
  reading = el("div", { class: "reading scrolls", id: "price" });
  #verb = el("span");
  #send = button("button send", () => this.#submit(), icon("send"), this.#verb);
  node = el("div", "saying", this.field.node, this.#send);
  /** @type {import("./types.js").Choices | import("./types.js").Ask | null} */
  #prompt = null;

  /** @param {import("./game.js").Game} game @param {import("./talk.js").Talk} talk */
  constructor(game, talk) {
    this.game = game;
    this.talk = talk;
    this.node.hidden = true;
    const trial = () => (this.#prompt && this.field.text ? { text: this.field.text } : null);
    this.previews = new Previews(game.engine, trial, (preview) => this.#showPreview(preview));
    this.#send.onmousedown = (event) => event.preventDefault(); // the field, and its keyboard, stay
    this.field.node.onkeydown = (event) => {
      if (event.key === "Escape") talk.offers.focus();
      if (!isSubmit(event)) return;
      event.preventDefault();
      if (!event.repeat) this.#submit();
    };
  }

  /** While text comes out the field stays, with whatever is typed ahead. */
  wait() {
    this.#prompt = null;
    this.node.classList.remove("asked");
    this.field.resume(`${this.game.name} line`);
    this.#typed();
  }

  /** @param {import("./types.js").Prompt | null} prompt */
  offer(prompt) {
    const isAsked = prompt?.kind === "ask";
    const { node } = this.field;
    this.#prompt = isAsked || (prompt?.kind === "choices" && prompt.can_say) ? prompt : null;
    this.node.hidden = !this.#prompt;
    this.node.classList.toggle("asked", isAsked);
    node.placeholder = isAsked ? prompt.placeholder : words("choice.say");
    node.setAttribute("aria-label", isAsked ? prompt.question : words("choice.say"));
    node.title = isAsked ? "" : words("choice.say.advice");
    this.#verb.textContent = capitalized(isAsked ? words("hint.answer") : words("hint.say"));
    this.#send.setAttribute("aria-label", this.#verb.textContent);
    this.#typed();
  }

  #typed() {
    const isReady = this.#prompt?.kind === "ask" || Boolean(this.#prompt && this.field.text);
    this.#send.classList.toggle("main", isReady);
    this.previews.refresh();
  }

  async #submit() {
    const prompt = this.#prompt;
    if (!prompt) return this.talk.skip();
    if (prompt.kind === "choices" && !this.field.text) {
      fill(this.reading, el("p", "quiet", words("choice.say.advice")));
      return this.field.node.focus();
    }
    // A phone's keyboard would cover the reply.
    if (prompt.kind === "ask" || isTouched()) this.talk.offers.focus();
    const verb = prompt.kind === "ask" ? "answer" : "say";
    await this.field.handOver((text) => this.game.send({ verb, text, prompt: prompt.id }));
  }

  /** @param {import("./types.js").Preview | null} preview */
  #showPreview(preview) {
    const { pieces = [], price, refusal, ahead = 0 } = preview ?? {};
    this.talk.gauge.ahead = ahead;
    const told = refusal ? el("p", "danger", refusal) : price && el("p", `figure ${price.tone}`, price.text);
    const shown = pieces.length > 0 && tokens(pieces);
    if (shown) shown.setAttribute("aria-hidden", "true");
    fill(this.reading, shown, told);
    this.reading.scrollTop = this.reading.scrollHeight;
  }
}
