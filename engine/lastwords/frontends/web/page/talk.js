// The conversation's screen: the gauge above, the systems beside, and what waits below.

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
  tool,
} from "./dom.js";
import { Gauge } from "./gauge.js";
import { StoryMap } from "./map.js";
import { Offers } from "./offers.js";
import { showGauges, showHelp, showMenu, showWindow } from "./pages.js";
import { Saying } from "./saying.js";
import { Scrollback } from "./scrollback.js";
import { Scroller } from "./scroller.js";
import { hasSheet } from "./sheet.js";
import { capitalized, words } from "./site.js";

/** @typedef {import("./types.js").Scene} Scene */

function keyHints() {
  const hints = [
    ["1–9", words("hint.choose")],
    ["a–z", words("hint.say")],
    [words("key.space"), words("hint.skip")],
    [words("key.escape"), words("web.menu")],
    ["?", words("hint.help")],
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
    this.wayBack = button("button main", () => game.showCarry(), words("web.to_carry"), icon("back"));
    this.strip = button("strip figure", () => showGauges(game));
    this.#refusal.hidden = true;

    const tools = [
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
    const reach = el("div", "reach", this.map.thumbnail, this.saying.node, this.wayBack, menu);
    const dock = el("div", "dock", el("div", "column", this.saying.reading, reach));
    this.node = el("div", { id: "talk" }, head, this.scroller.node, dock, side);
    this.scroller.view.onclick = (event) => {
      // Not the press of a choice, which is what began the typing.
      const isOnControl = event
        .composedPath()
        .some((each) => each instanceof Element && each.matches("button, summary"));
      if (!isOnControl) this.skip();
    };
  }

  /** @param {Scene} scene */
  async show(scene) {
    const { scrollback, scroller } = this;
    this.#refusal.hidden = this.wayBack.hidden = true;
    scroller.holdLength();
    this.offers.clear();
    this.saying.wait();
    fill(this.#heading, scene.title, el("span", "figure", scene.life));
    if ("drawing" in scene) this.map.draw(scene.drawing ?? null);
    if (scene.past) {
      this.map.show(scene.news.find((entry) => entry.map)?.map ?? scene.map);
      scrollback.replace(scene.past, (scene.past[0] ?? scene.news[0])?.index > 0);
      this.gauge.show(scene.news[0]?.gauge ?? scene.gauge);
      this.#showSystems(scene);
      this.saying.node.hidden = true;
      scroller.jumpToEnd();
    }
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
    this.scroller.jumpToEnd();
    this.offers.focus();
  }

  /** @param {string} message */
  refuse(message) {
    this.#refusal.hidden = false;
    this.#refusal.textContent = message;
    this.scroller.follow();
  }

  skip() {
    if (!this.#isPlaying) return;
    this.scrollback.skip();
    this.offers.moved();
  }

  /** No letter is a shortcut: it begins a line of the player's own. @param {KeyboardEvent} event */
  press(event) {
    const { game, scroller, saying } = this;
    if (isUndo(event)) return game.undo();
    if (isWriting(event) && !/^[\d/?]$/.test(event.key)) return saying.field.node.focus();
    if (!isCommand(event)) return;
    const isOnControl = event.target instanceof Element && event.target.matches("button, summary, a");
    if (["PageUp", "Home", "ArrowUp"].includes(event.key)) scroller.letGo();
    /** @type {Record<string, () => unknown>} */
    const commands = {
      Escape: () => showMenu(game),
      "/": () => saying.field.node.focus(),
      "?": () => showHelp(),
    };
    if (!isOnControl) commands[" "] = () => (this.#isPlaying ? this.skip() : scroller.turnPage());
    if (!isOnControl && this.#isPlaying) commands.Enter = () => this.skip();
    if (!Object.hasOwn(commands, event.key)) return this.offers.press(event);
    event.preventDefault();
    commands[event.key]();
  }

  /** @param {Scene} scene */
  #settle(scene) {
    const { saying, offers, scroller } = this;
    const wasSaying = saying.node.contains(document.activeElement);
    this.map.show(scene.map);
    this.gauge.show(scene.gauge);
    this.scrollback.mark(scene.standings);
    this.#showSystems(scene);
    offers.show(scene);
    saying.offer(scene.prompt);
    if (scene.past?.length && scene.news.every((entry) => entry.kind === "report")) scroller.jumpToEnd();
    else scroller.follow();
    if (scene.prompt?.kind === "ask") {
      // On a phone the keyboard would cover what has just been said.
      if (!isTouched()) saying.field.node.focus();
      else announce(scene.prompt.placeholder);
    } else if (wasSaying && saying.node.hidden) offers.focus();
  }

  /** @param {Scene} scene */
  #showSystems({ readings, woken_with }) {
    this.strip.hidden = !readings.length;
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
    fill(this.#systems, systems, woken.length && section(words("status.woke"), woken));
  }
}
