// The conversation so far, and letting out what is new at the pace of reading.

import { deathCurtain, raise, wakingCurtain } from "./curtain.js";
import { announce, button, el, fill, prefersStillness } from "./dom.js";
import { drawEntry, markEntry, spoken } from "./entries.js";
import { colour } from "./listing.js";
import { settings } from "./settings.js";
import { site, words } from "./site.js";
import { sound } from "./sound.js";
import { Typing } from "./typing.js";

/** @typedef {import("./types.js").Entry} Entry */
/** @typedef {import("./types.js").News} News */

const LONGEST_TYPED = 20_000;

export class Scrollback {
  list = el("div");
  earlier = button("tool earlier", () => this.#showEarlier(), words("web.earlier"));
  /** @type {Map<number, HTMLElement>} */
  #nodes = new Map();
  /** @type {WeakMap<Element, Promise<void>>} */
  #colouring = new WeakMap();
  #nearSight = new IntersectionObserver((seen) =>
    seen.forEach((each) => each.isIntersecting && this.#colour(each.target)),
  );
  #hasEarlier = false;
  #isHurried = false;
  #isAwaitingReader = false;
  /** Counts the plays, so that one that has been overtaken stops. */
  #turn = 0;
  /** When a death took the stage. @type {number | null} */
  #hushedAt = null;
  /** The line that the coming death cut off. @type {import("./types.js").Line | null} */
  #lastWords = null;

  /** @param {import("./game.js").Game} game @param {import("./talk.js").Talk} talk */
  constructor(game, talk) {
    this.game = game;
    this.talk = talk;
  }

  /** @param {Entry[]} past @param {boolean} hasEarlier */
  replace(past, hasEarlier) {
    this.stop();
    this.#nodes.clear();
    this.#nearSight.disconnect();
    fill(
      this.list,
      past.map((entry) => this.#draw(entry)),
    );
    this.#hasEarlier = hasEarlier;
    this.earlier.hidden = !hasEarlier;
    this.#clearBefore([...this.list.querySelectorAll(".is-clear")].at(-1));
  }

  /** @param {Entry[]} entries */
  append(entries) {
    this.list.append(...entries.map((entry) => this.#draw(entry)));
  }

  stop() {
    this.#turn++;
    this.#hush(null);
  }

  /** Resolves to false if it was stopped. @param {News[]} news */
  async play(news) {
    const turn = ++this.#turn;
    this.#isHurried = false;
    const nodes = news.map((entry) => this.#draw(entry));
    const clears = news.some((entry) => entry.kind === "clear");
    if (clears) {
      this.#clearBefore(null);
      this.talk.scroller.jumpToEnd();
    }
    this.talk.scroller.startAfter(
      clears ? null : this.list.lastElementChild,
      nodes[0]?.matches(".heading, .user") ? nodes[0] : null,
    );
    if (settings.typing) nodes.forEach((node) => this.#colour(node));
    for (const [at, entry] of news.entries()) {
      await this.#letOut(entry, nodes[at], () => turn !== this.#turn);
      if (turn !== this.#turn) return false;
    }
    this.#hush(null);
    return true;
  }

  /** To the next page, the end of what is new, or the next beat of a death, of which a second cannot be skipped. */
  skip() {
    const { scroller } = this.talk;
    if (this.#isAwaitingReader || (scroller.isFull && this.#hushedAt === null)) scroller.turnPage();
    else if (this.#hushedAt === null || performance.now() > this.#hushedAt + 1000 * site.unskippable) {
      this.#isHurried = true;
    }
  }

  /** @param {Record<string, string>} standings */
  mark(standings) {
    for (const [index, standing] of Object.entries(standings)) {
      const node = this.#nodes.get(Number(index));
      if (node) markEntry(node, standing);
    }
  }

  /** @param {News} entry @param {HTMLElement} node @param {() => boolean} isStopped */
  async #letOut(entry, node, isStopped) {
    const { beat } = entry;
    const { effects, gauge, map, scroller } = this.talk;
    const hasCurtain = settings.typing && !prefersStillness();
    const isStaged = beat.hush && settings.typing;
    if (isStaged) this.#isHurried = false;
    const isInstant = () => this.#isHurried || !settings.typing || isStopped();
    const isTyped =
      entry.kind === "line" && beat.speed && entry.text.length + (entry.code ?? "").length < LONGEST_TYPED;

    const mark = () => effects.add(node, () => this.mark(entry.standings ?? {}));

    if (!isStaged) this.#hush(null);
    if (isTyped && !isInstant()) await this.#colour(node);
    if (this.#hushedAt === null) await during(Infinity, () => isInstant() || !scroller.isFull);
    await node
      .querySelector("img")
      ?.decode()
      .catch(() => {});
    if (isStopped()) return;
    if (entry.kind === "sound" || entry.kind === "clear") {
      this.list.append(node);
      if (entry.kind === "sound" && entry.loop) sound.loop(entry.file);
      else if (entry.kind === "sound") sound.play(entry.file);
      return;
    }
    const typing = isTyped && !isInstant() ? new Typing(node, entry, beat) : null;
    node.classList.add("new");
    node.classList.toggle("staged", isStaged);
    this.list.append(node);
    announce(spoken(entry, node));
    scroller.pace(node);
    effects.add(node, () => map.show(entry.map));
    if (!isInstant()) scroller.follow();

    if (isStaged && this.#hushedAt === null) await this.#awaitReader(node, isStopped);
    if (typing) {
      await during(typing.times.at(-1) ?? 0, isInstant, (seconds) => {
        const letters = typing.at(seconds);
        if (isStaged) typing.caret.scrollIntoView({ block: "nearest" });
        gauge.typed = entry.token_ends?.filter((end) => end <= letters).length ?? 0;
      });
      typing.finish();
    }
    if (isStopped()) return;
    if (isStaged) {
      scroller.startAfter(node);
      scroller.follow();
    }
    effects.add(node, () => gauge.show(entry.gauge));

    if (isStaged) this.#hush(node);
    const lastWords = this.#lastWords;
    this.#lastWords = entry.kind === "line" && entry.cut ? entry : null;
    if (hasCurtain && (entry.kind === "waking" || (isStaged && entry.kind !== "line"))) {
      const curtain =
        entry.kind === "waking"
          ? wakingCurtain(entry, node.previousElementSibling)
          : deathCurtain(node, lastWords);
      await this.#showCurtain(curtain, isInstant);
      if (isStopped()) return;
      mark();
      scroller.startAfter(node.previousElementSibling);
      return during(1, isInstant);
    }
    const alone = beat.fade_after ?? 0;
    if (!isInstant()) await during(alone, isInstant);
    if (!isStopped()) mark();
    if (!isInstant()) await during(beat.pause - alone, isInstant);
  }

  /** A tap raises it early, and the text after it is not hurried by that.
   * @param {import("./curtain.js").Curtain} curtain @param {() => boolean} isOver */
  async #showCurtain({ node, seconds }, isOver) {
    this.#isHurried = false;
    node.onclick = () => this.skip();
    document.body.append(node);
    await during(seconds, isOver);
    raise(node);
    this.#isHurried = false;
  }

  /** A death is not played below the fold. @param {HTMLElement} node @param {() => boolean} isStopped */
  async #awaitReader(node, isStopped) {
    const { scroller } = this.talk;
    const isTall = () => node.offsetHeight > scroller.view.clientHeight / 2;
    this.#isAwaitingReader = true;
    await during(
      Infinity,
      () => !scroller.hasMore || (isTall() && scroller.hasReached(node)) || !settings.typing || isStopped(),
    );
    this.#isAwaitingReader = false;
  }

  /** Gives the stage to a node, or takes it back. @param {HTMLElement | null} node */
  #hush(node) {
    if (node) this.#isHurried = false;
    else if (this.#hushedAt !== null) {
      for (const each of this.list.querySelectorAll(".staged")) each.classList.remove("staged");
    }
    this.#hushedAt = node && performance.now();
    document.body.classList.toggle("hushed", node !== null);
  }

  /** @param {Entry} entry */
  #draw(entry) {
    const node = drawEntry(entry, this.game);
    this.#nodes.set(entry.index, node);
    if (node.querySelector("code")) this.#nearSight.observe(node);
    return node;
  }

  /** Listings are coloured apart from the move, since a lexer is slow to start. @param {Element} node */
  #colour(node) {
    const code = node.querySelector("code");
    if (code && node instanceof HTMLElement && !this.#colouring.has(node)) {
      const asked = this.game.engine.call("colours", { index: Number(node.dataset.index) });
      this.#colouring.set(
        node,
        asked.then((spans) => {
          const isSame = spans.map(([, text]) => text).join("") === code.textContent;
          if (isSame && !node.matches(".typing")) colour(code, spans);
        }),
      );
    }
    return this.#colouring.get(node);
  }

  /** Puts out of sight what is before a node: with null, everything. @param {Element | null | undefined} end */
  #clearBefore(end) {
    if (end === undefined) return;
    for (let node = this.list.firstElementChild; node && node !== end; node = node.nextElementSibling) {
      node.classList.add("cleared");
      this.earlier.hidden = false;
    }
  }

  async #showEarlier() {
    const cleared = this.list.querySelectorAll(".cleared");
    const past = cleared.length ? [] : await this.game.engine.call("earlier", {});
    const { view } = this.talk.scroller;
    const below = view.scrollHeight - view.scrollTop;
    this.list.prepend(...past.map((entry) => this.#draw(entry)));
    for (const node of cleared) node.classList.remove("cleared");
    if (!cleared.length) this.#hasEarlier = Boolean(past[0]?.index);
    this.earlier.hidden = !this.#hasEarlier;
    view.scrollTop = view.scrollHeight - below;
    view.focus();
  }
}

/**
 * Calls `step` each frame, until the time is up or `isOver`. Time in a hidden tab, or under a sheet, is not counted.
 * @param {number} seconds @param {() => boolean} isOver @param {(seconds: number) => void} [step]
 */
async function during(seconds, isOver, step) {
  let last = performance.now();
  for (let gone = 0; gone < seconds && !isOver();) {
    await new Promise(requestAnimationFrame);
    const now = performance.now();
    if (!document.querySelector("dialog")) gone += Math.min(now - last, 100) / 1000;
    last = now;
    if (!isOver()) step?.(gone);
  }
}
