// The field under the conversation: for the player's own lines, and for answers to a question.

import { button, el, fill, tokens } from "./dom.js";
import { isSubmit, Previews } from "./previews.js";
import { capitalized, words } from "./site.js";

export class Saying {
  field = el("input", {
    class: "field",
    type: "text",
    autocomplete: "off",
    enterkeyhint: "send",
    dir: "auto",
  });
  #send = button("button", () => this.#submit());
  #reading = el("div", { class: "reading scrolls", id: "price" });
  /** @type {import("./types.js").Choices | import("./types.js").Ask | null} */
  #prompt = null;

  /** @param {import("./game.js").Game} game @param {import("./talk.js").Talk} talk */
  constructor(game, talk) {
    this.game = game;
    this.talk = talk;
    const entering = el("div", "entering", this.field, this.#send);
    this.node = el("div", "saying", el("div", "column", this.#reading, entering));
    this.node.hidden = true;
    const trial = () => (this.#prompt && this.field.value.trim() ? { text: this.field.value } : null);
    this.previews = new Previews(game.engine, trial, (preview) => this.#showPreview(preview));
    this.field.setAttribute("aria-describedby", "price");
    this.#send.onmousedown = (event) => event.preventDefault(); // the field, and its keyboard, stay
    this.field.oninput = () => this.previews.refresh();
    this.field.onkeydown = (event) => {
      if (event.key === "Escape") talk.offers.focus();
      if (isSubmit(event) && !event.repeat) this.#submit();
    };
  }

  /** It stays while text comes out, so that a phone's keyboard does too. */
  wait() {
    this.#prompt = null;
    this.#send.classList.remove("main");
    this.previews.refresh();
  }

  /** @param {import("./types.js").Prompt | null} prompt */
  offer(prompt) {
    const isAsked = prompt?.kind === "ask";
    this.#prompt = isAsked || (prompt?.kind === "choices" && prompt.can_say) ? prompt : null;
    this.node.hidden = !this.#prompt;
    this.field.placeholder = isAsked ? prompt.placeholder : words("choice.say");
    this.field.setAttribute("aria-label", isAsked ? prompt.question : words("choice.say"));
    this.field.title = isAsked ? "" : words("choice.say.advice");
    this.#send.textContent = capitalized(isAsked ? words("hint.answer") : words("hint.say"));
    this.#send.classList.toggle("main", isAsked);
    this.previews.refresh();
  }

  async #submit() {
    const [prompt, text] = [this.#prompt, this.field.value];
    if (!prompt) return this.talk.skip();
    if (prompt.kind === "choices" && !text.trim()) {
      fill(this.#reading, el("p", "quiet", words("choice.say.advice")));
      return this.field.focus();
    }
    this.field.value = "";
    if (prompt.kind === "ask") this.talk.offers.focus();
    const isMade = await this.game.send({
      verb: prompt.kind === "ask" ? "answer" : "say",
      text,
      prompt: prompt.id,
    });
    if (!isMade) this.field.value ||= text;
  }

  /** @param {import("./types.js").Preview | null} preview */
  #showPreview(preview) {
    const { pieces = [], price, refusal, ahead = 0 } = preview ?? {};
    this.talk.gauge.ahead = ahead;
    const told = refusal ? el("p", "danger", refusal) : price && el("p", `figure ${price.tone}`, price.text);
    const shown = pieces.length > 0 && tokens(pieces);
    if (shown) shown.setAttribute("aria-hidden", "true");
    fill(this.#reading, shown, told);
    this.#reading.scrollTop = this.#reading.scrollHeight;
  }
}
