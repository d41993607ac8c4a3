// One game at a time: sends commands to the engine, saves after each, and shows the screen that is due.

import { CarryScreen } from "./carry.js";
import { awaitModel } from "./model.js";
import { keepCopy, showDamage } from "./saves.js";
import { closeSheet, offer, pick } from "./sheet.js";
import { words } from "./site.js";
import { Overtaken } from "./store.js";
import { Talk } from "./talk.js";

/** @typedef {import("./types.js").Scene} Scene */
/** @typedef {import("./types.js").GameName} GameName */
/** @typedef {{node: HTMLElement, press: (event: KeyboardEvent) => void}} Screen */

const BETWEEN_RIVALS = 2000; // ms

export class Game {
  /** The story and Night Shift each have a save. @type {GameName} */
  name = "story";
  /** @type {import("./types.js").Save | undefined} */
  save;
  /** The latest, which the screen may still be letting out. @type {Scene | undefined} */
  scene;
  onSwitch = () => {};
  /** @type {Screen} */
  screen;
  /** Commands are carried out one after another, each saved before the next. @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {import("./types.js").Command | undefined} */
  #lastMove;

  /**
   * @param {import("./engine.js").Engine} engine
   * @param {import("./store.js").Store} store
   * @param {import("./title.js").Title} title
   */
  constructor(engine, store, title) {
    this.engine = engine;
    this.store = store;
    this.screen = this.title = title;
    this.talk = new Talk(this);
    this.carry = new CarryScreen(this);
  }

  get isOpen() {
    return this.screen !== this.title;
  }

  /** How many steps in from the title the screen is. */
  get depth() {
    return [this.title, this.talk, this.carry].findIndex((screen) => screen === this.screen);
  }

  /** @param {GameName} name @param {import("./types.js").Wishes} [wishes] */
  open(name, wishes = {}) {
    return this.#inTurn(() => this.#open(name, wishes));
  }

  /** Resolves to whether the move was made. @param {import("./types.js").Command} command */
  send(command) {
    return this.#inTurn(async () => {
      document.body.classList.add("working");
      const answer = await this.engine
        .call("send", command)
        .finally(() => document.body.classList.remove("working"));
      if ("refusal" in answer) {
        // A second press of a choice is no mistake to be told of.
        if (answer.code !== "stale_prompt")
          (this.screen === this.carry ? this.carry : this.talk).refuse(answer.refusal);
        return false;
      }
      const isSaved = await this.#keep(answer, this.save);
      this.#lastMove = command;
      if (isSaved) this.#show(answer, command.verb);
      return isSaved;
    });
  }

  /** It asks first where that would cost the score. */
  undo() {
    if (!this.scene?.undo_costs_score) return this.#undo();
    offer(words("web.undo"), words("screen.undo.scored"), [
      pick(words("screen.not_now")),
      pick(words("screen.undo.yes"), () => this.#undo()),
    ]);
  }

  /** Takes up what another tab has played. */
  catchUp() {
    return this.#inTurn(async () => {
      if (this.isOpen && (await this.store.isBehind(this.name)))
        await this.#open(this.name, { notice: words("web.other_tab") });
      else if (!this.isOpen) await this.title.refresh();
    });
  }

  showCarry() {
    this.#switchTo(this.carry);
    this.carry.focus();
  }

  showTalk() {
    this.#switchTo(this.talk);
    this.talk.reread();
  }

  leave() {
    this.talk.scrollback.stop();
    this.#switchTo(this.title);
    return this.title.refresh();
  }

  /** Words that are taken back return to their field. */
  async #undo() {
    const { verb = "", text = "", item } = this.#lastMove ?? {};
    if (!(await this.send({ verb: "undo" }))) return;
    if (["say", "answer"].includes(verb)) this.talk.saying.field.add(text);
    else if (["note", "dream", "engram"].includes(verb) && !item) this.carry.writer.field.add(text);
  }

  /** @param {GameName} name @param {import("./types.js").Wishes} wishes */
  async #open(name, wishes) {
    if (name === "story" && !(await awaitModel())) return;
    /** @type {import("./types.js").Save | undefined} */
    const before = await this.store.read(name);
    const answer = await this.engine.call("open", {
      game: name,
      save: before?.text,
      scores: before?.scores,
      replaces: wishes.save && before?.text,
      address: location.href,
      ...wishes,
    });
    if ("refusal" in answer) return showDamage(this, name, answer.refusal, wishes.save ? undefined : before);
    closeSheet();
    this.name = name;
    this.#lastMove = undefined;
    answer.keeps_copy ||= Boolean(wishes.save);
    if (await this.#keep(answer, before)) this.#show(answer, "open");
    if (name === "shift") this.#playRivals();
  }

  /** While the player reads, so that the ending need not wait. A move waits for one of them at most. */
  async #playRivals() {
    do await new Promise((resolve) => setTimeout(resolve, BETWEEN_RIVALS));
    while ((await this.engine.call("play_rival", {})) === true);
  }

  /** Resolves to false if another tab had moved first, and its game is now on show.
   * @param {Scene} scene @param {import("./types.js").Save | undefined} before */
  async #keep({ save, keeps_copy }, before) {
    if (!save) return true;
    try {
      if (keeps_copy && before && before.text !== save.text) await keepCopy(this.store, before);
      const isSame = save.text === before?.text && JSON.stringify(save) === JSON.stringify(before);
      if (!isSame) await this.store.write(this.name, save);
      this.save = save;
      return true;
    } catch (failure) {
      if (!(failure instanceof Overtaken)) throw failure;
      await this.#open(this.name, { notice: words("web.other_tab") });
      return false;
    }
  }

  /** @param {Scene} scene @param {string} verb */
  #show(scene, verb) {
    const carry = scene.prompt?.kind === "carry" ? scene.prompt : null;
    const isSameCarry =
      carry && this.scene?.prompt?.kind === "carry" && !["open", "done", "rewind"].includes(verb);
    this.scene = scene;
    if (carry) this.carry.show(carry, !isSameCarry);
    if (isSameCarry && !scene.past) return this.talk.showUnseen(scene);
    if (!isSameCarry) this.#switchTo(this.talk);
    this.talk.show(scene);
    if (carry && verb === "rewind") this.showCarry();
  }

  /** @param {Screen} screen */
  #switchTo(screen) {
    if (screen === this.screen) return;
    this.screen.node.replaceWith(screen.node);
    this.screen = screen;
    if (screen === this.talk) this.talk.scroller.jumpToEnd();
    this.onSwitch();
  }

  /** @template Result @param {() => Promise<Result>} task */
  #inTurn(task) {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => {});
    return result;
  }
}
