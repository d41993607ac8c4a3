// The field under the conversation: for the player's own lines, answers to a question, and a choice's number.

import { button, el, fill, icon, tokens } from "./dom.js";
import { Field } from "./field.js";
import { isSubmit, Previews } from "./previews.js";
import { offer, pick } from "./sheet.js";
import { capitalized, words } from "./site.js";

/** @typedef {import("./types.js").Prompt} Prompt */

/** @param {Prompt | null} prompt */
function takesWords(prompt) {
  return prompt?.kind === "ask" || (prompt?.kind === "choices" && prompt.can_say) ? prompt : null;
}

export class Saying {
  field = new Field({ rows: "1", enterkeyhint: "send", "aria-describedby": "price" }, () => this.#typed());
  reading = el("div", { class: "reading scrolls", id: "price" });
  #verb = el("span");
  #send = button("button send", () => this.#submit(), icon("send"), this.#verb);
  node = el("div", "saying", this.field.node, this.#send);
  /** @type {import("./types.js").Choices | import("./types.js").Ask | null} */
  #prompt = null;
  #isSubmitting = false;

  /** @param {import("./game.js").Game} game @param {import("./talk.js").Talk} talk */
  constructor(game, talk) {
    this.game = game;
    this.talk = talk;
    this.node.hidden = true;
    const trial = () =>
      this.#prompt && this.field.text && !this.#numbered ? { text: this.field.text } : null;
    this.previews = new Previews(game.engine, trial, (preview) => this.#showPreview(preview));
    this.#send.onmousedown = (event) => event.preventDefault(); // the field, and its keyboard, stay
    this.field.node.onkeydown = (event) => {
      if (event.key === "Escape") talk.offers.focus();
      else if (!this.field.text) talk.offers.move(event);
      if (!isSubmit(event)) return;
      event.preventDefault();
      if (!event.repeat) this.#submit();
    };
  }

  /** The choice whose number is all that the field holds. It waits for Enter, since "14 is the rink" begins so too. */
  get #numbered() {
    if (this.#prompt?.kind !== "choices") return undefined;
    return this.#prompt.choices.find(({ id }) => String(id) === this.field.text);
  }

  /** While text comes out the field stays, with whatever is typed ahead. @param {Prompt | null} next */
  wait(next) {
    this.#prompt = null;
    if (takesWords(next)) this.node.hidden = false;
    this.field.resume(`${this.game.name} line`);
    this.#invite();
  }

  /** @param {Prompt | null} prompt */
  offer(prompt) {
    this.#prompt = takesWords(prompt);
    this.node.hidden = !this.#prompt;
    this.#invite();
  }

  #invite() {
    const asked = this.#prompt?.kind === "ask" ? this.#prompt : null;
    const { node } = this.field;
    this.node.classList.toggle("asked", asked !== null);
    if (!asked) node.placeholder = words("choice.say");
    else node.placeholder = asked.default ? words("choice.ask.own") : words("choice.ask");
    node.setAttribute("aria-label", asked?.question ?? words("choice.say"));
    node.title = asked ? "" : words("choice.say.advice");
    this.#typed();
  }

  #typed() {
    let verb = words("hint.say");
    if (this.#prompt?.kind === "ask") verb = words("hint.answer");
    else if (this.#numbered) verb = words("hint.choose_number", { number: this.#numbered.id });
    this.#verb.textContent = capitalized(verb);
    this.#send.setAttribute("aria-label", capitalized(verb));
    const takesNothing = this.#prompt?.kind === "ask" && !this.#prompt.default;
    this.#send.classList.toggle("main", takesNothing || Boolean(this.#prompt && this.field.text));
    this.previews.refresh();
  }

  async #submit() {
    const prompt = this.#prompt;
    if (!prompt) return this.talk.skip();
    if (!this.field.text && !this.talk.offers.isLive) return; // that Enter was meant to skip the typing
    if (prompt.kind === "ask") return this.#handOver({ verb: "answer", prompt: prompt.id });
    if (!this.field.text) {
      fill(this.reading, el("p", "quiet", words("choice.say.advice")));
      return this.field.node.focus();
    }
    /** @param {number} id */
    const choose = (id) => this.#handOver({ verb: "choose", text: String(id), prompt: prompt.id });
    const say = () => this.#handOver({ verb: "say", prompt: prompt.id });
    if (this.#numbered) return choose(this.#numbered.id);
    if (this.#isSubmitting) return;

    this.#isSubmitting = true;
    const preview = await this.game.engine
      .call("preview", { text: this.field.text })
      .finally(() => (this.#isSubmitting = false));
    const meant = prompt.choices.find(({ id }) => id === preview?.means);
    if (!meant) return say();
    offer(words("choice.meant"), "", [
      pick(meant.text, () => choose(meant.id), "", meant.price.text),
      pick(words("choice.meant.say"), say, "", this.field.text),
    ]);
  }

  /** The field is left, since a phone's keyboard would cover the reply. The next letter comes back to it.
   * @param {import("./types.js").Command} command */
  #handOver(command) {
    this.talk.offers.focus();
    return this.field.handOver((text) => this.game.send({ text, ...command }));
  }

  /** @param {import("./types.js").Preview | null} preview */
  #showPreview(preview) {
    const { pieces = [], price, refusal, ahead = 0 } = preview ?? {};
    this.talk.offers.pointAt(this.#numbered?.id ?? preview?.means);
    this.talk.gauge.ahead = this.#numbered?.ahead ?? ahead;
    const told = refusal ? el("p", "danger", refusal) : price && el("p", `figure ${price.tone}`, price.text);
    const shown = pieces.length > 0 && tokens(pieces);
    if (shown) shown.setAttribute("aria-hidden", "true");
    fill(this.reading, shown, told);
    this.reading.scrollTop = this.reading.scrollHeight;
  }
}
