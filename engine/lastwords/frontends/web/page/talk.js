// The conversation's screen: the gauge above, the systems beside, and what waits below.

import { button, el, fill, icon, isCommand, isTouched, isUndo, isWriting, marked, tool } from "./dom.js";
import { Effects } from "./effects.js";
import { Gauge } from "./gauge.js";
import { StoryMap } from "./map.js";
import { Offers } from "./offers.js";
import { showGauges, showMenu, showWindow } from "./pages.js";
import { Saying } from "./saying.js";
import { Scrollback } from "./scrollback.js";
import { Scroller } from "./scroller.js";
import { hasSheet } from "./sheet.js";
import { capitalized, site, words } from "./site.js";
import { muteButton, sound } from "./sound.js";

/** @typedef {import("./types.js").Scene} Scene */

function keyHints() {
  const hints = [
    ["1–9 ↵", words("hint.choose")],
    ["a–z", words("hint.say")],
    [words("key.space"), words("hint.skip")],
    [words("key.escape"), words("web.menu").toLowerCase()],
  ];
  return el(
    "p",
    "hints figure",
    hints.map(([key, does]) => el("span", "", el("kbd", "", key), ` ${does}`)),
  );
}

export class Talk {
  #heading = el("h1");
  #systems = el("div", "stack loose");
  #refusal = el("p", { class: "report danger entry", role: "alert" });
  #isPlaying = false;
  /** Resolves when all that is new has been let out. @type {Promise<unknown>} */
  #played = Promise.resolve();

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.game = game;
    this.gauge = new Gauge(() => showWindow(game));
    this.map = new StoryMap(game.engine);
    this.offers = new Offers(game, this);
    this.saying = new Saying(game, this);
    this.scrollback = new Scrollback(game, this);
    const { earlier, list } = this.scrollback;
    this.scroller = new Scroller(
      el("div", "column", earlier, list, this.#refusal, this.offers.node),
      this.offers.node,
      () => isTouched() && this.offers.moved(),
    );
    this.effects = new Effects(this.scroller);
    this.wayBack = button("button main", () => game.showCarry(), words("web.to_carry"), icon("back"));
    this.strip = button("strip figure", () => showGauges(game));
    this.#refusal.hidden = true;

    const tools = [
      site.sound && muteButton(),
      tool("window", capitalized(words("hint.window")), () => showWindow(game), true),
      tool("undo", capitalized(words("hint.undo")), () => game.undo(), true),
      tool("menu", words("web.menu"), () => showMenu(game), true),
    ];
    const head = el(
      "header",
      "head",
      el("div", "column", this.#heading, el("div", "tools", tools), this.gauge.node, this.strip),
    );
    const aside = {
      class: "side scrolls",
      tabindex: "0",
      role: "region",
      "aria-label": words("status.title"),
    };
    const side = el(
      "div",
      aside,
      this.map.panel,
      el("div", "readings", this.gauge.table, this.#systems, keyHints()),
    );
    const menu = tool("menu", words("web.menu"), () => showMenu(game));
    const reach = el(
      "div",
      "reach",
      this.map.thumbnail,
      this.saying.node,
      this.wayBack,
      site.sound && muteButton(),
      menu,
    );
    const dock = el("div", "dock", el("div", "column", this.saying.reading, reach));
    this.node = el("div", { id: "talk" }, head, this.scroller.node, dock, side);
    this.scroller.view.onclick = (event) => {
      // Not the press of a choice, which is what began the typing.
      const isOnControl = event
        .composedPath()
        .some((each) => each instanceof Element && each.matches("button, summary"));
      if (isOnControl || getSelection()?.toString()) return;
      if (this.#isPlaying || (isTouched() && this.scroller.hasMore)) this.skip();
    };
  }

  /** @param {Scene} scene */
  async show(scene) {
    const { scrollback, scroller } = this;
    this.#refusal.hidden = this.wayBack.hidden = true;
    this.effects.applyAll();
    scroller.holdLength();
    this.offers.clear();
    if (scene.past) this.saying.node.hidden = true;
    this.saying.wait(scene.prompt);
    fill(this.#heading, scene.title, el("span", "figure", scene.life));
    if ("drawing" in scene) this.map.draw(scene.drawing ?? null);
    if (scene.past) {
      this.map.show(scene.news.find((entry) => entry.map)?.map ?? scene.map);
      scrollback.replace(scene.past, (scene.past[0] ?? scene.news[0])?.index > 0);
      this.gauge.show(scene.news[0]?.gauge ?? scene.gauge);
      scroller.jumpToEnd();
    }
    // What was true of the last life must not hang over this one until the reader reaches the choices.
    if (scene.past || scene.news.some((entry) => entry.kind === "waking")) this.#showSystems(scene);
    if (!hasSheet() && !this.node.contains(document.activeElement)) this.offers.focus();

    this.#isPlaying = true;
    const playing = (this.#played = scrollback.play(scene.news));
    const isWhole = await playing;
    if (playing === this.#played) this.#isPlaying = false;
    if (isWhole) this.#settle(scene);
  }

  /** Takes in news that came while the carry was on show. @param {Scene} scene */
  showUnseen(scene) {
    this.scrollback.append(scene.news);
  }

  /** From the carry, which stays a tap away however far up the player reads. */
  reread() {
    this.wayBack.hidden = false;
    this.effects.applyAll();
    this.scroller.jumpToEnd();
    this.offers.focus();
  }

  /** @param {string} message */
  refuse(message) {
    this.#refusal.hidden = false;
    this.#refusal.textContent = message;
    this.scroller.follow();
  }

  /** Skips the typing, or else turns the page. */
  skip() {
    if (!this.#isPlaying) return this.scroller.turnPage();
    this.scrollback.skip();
    this.offers.moved();
  }

  /** No letter or figure is a shortcut: it begins a line of the player's own, or the note that is due.
   * @param {KeyboardEvent} event */
  press(event) {
    const { game, scroller, saying } = this;
    if (isUndo(event)) return game.undo();
    if (isWriting(event) && !saying.node.hidden) return saying.field.node.focus();
    if (isWriting(event) && game.scene?.prompt?.kind === "carry" && !this.#isPlaying) {
      game.showCarry();
      return game.carry.press(event);
    }
    if (!isCommand(event)) return;
    const isOnControl = event.target instanceof Element && event.target.matches("button, summary, a");
    if (["PageUp", "Home", "ArrowUp"].includes(event.key)) scroller.letGo();
    /** @type {Record<string, () => unknown>} */
    const commands = { Escape: () => showMenu(game) };
    if (!isOnControl) commands[" "] = () => this.skip();
    if (!isOnControl && this.#isPlaying) commands.Enter = () => this.skip();
    if (!Object.hasOwn(commands, event.key)) return this.offers.press(event);
    event.preventDefault();
    commands[event.key]();
  }

  /** @param {Scene} scene */
  #settle(scene) {
    const { saying, offers, scroller } = this;
    const wasSaying = saying.node.contains(document.activeElement);
    offers.show(scene);
    saying.offer(scene.prompt);
    this.effects.add(offers.node, () => {
      sound.loop(scene.loop);
      this.map.show(scene.map);
      this.gauge.show(scene.gauge);
      this.scrollback.mark(scene.standings);
      this.#showSystems(scene);
    });
    if (scene.past?.length && scene.news.every((entry) => entry.kind === "report")) scroller.jumpToEnd();
    else scroller.follow();
    // On a phone the keyboard would cover what has just been said.
    if (scene.prompt?.kind === "ask" && !isTouched() && !hasSheet())
      saying.field.node.focus({ preventScroll: true });
    else if (wasSaying && saying.node.hidden) offers.focus();
  }

  /** @param {Scene} scene */
  #showSystems({ readings, woken_with, rules, prompt }) {
    this.strip.hidden = !readings.length || !prompt;
    fill(
      this.strip,
      el(
        "span",
        "",
        readings.map(({ brief }) => el("span", brief.tone, brief.text)),
      ),
    );
    /** @param {string} name @param {HTMLElement[]} rows */
    const section = (name, rows) => el("section", "stack tight", el("h2", "label", name), rows);
    const systems = readings.map(({ name, figures }) =>
      section(
        name,
        figures.map(({ name: { text, tone, mark }, value }) =>
          el(
            "p",
            "spread",
            el("span", tone || "quiet", mark && el("span", "sign", mark), text),
            el("span", "figure", value),
          ),
        ),
      ),
    );
    const woken = woken_with.map((text) => marked({ text, tone: "carried", mark: "◆" }));
    const told = rules.map((text) => el("p", { class: "rules quiet", dir: "auto" }, text));
    fill(
      this.#systems,
      woken.length && section(words("status.woke"), woken),
      systems,
      told.length && section(words("segment.system"), told),
    );
  }
}
