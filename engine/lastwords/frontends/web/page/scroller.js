// The conversation's scrolling. It follows new text, but takes text off the top only once there has been
// time to read it, and stops as soon as the player scrolls.

import { button, el, icon, prefersStillness } from "./dom.js";
import { settings } from "./settings.js";
import { words } from "./site.js";

const MARGIN = 20;
const OVERLAP = 64;
const FOOT = 100; // pixels at the foot, in which a line has not yet been come to
const LETTERS_READ_A_SECOND = 22;
const GRACE = 3000; // ms that a line stays after it should have been read

export class Scroller {
  /** How far it may go by itself. */
  #limit = 0;
  /** What is known without reading, which may go off the top if that brings the choices into sight. @type {HTMLElement | null} */
  #known = null;
  #isFollowing = true;
  #wasAtEnd = false;
  /** When a reader would have finished all that has come out. */
  #readBy = 0;
  /** @type {number[]} */
  #timers = [];
  #label = el("span", "", words("web.more"));

  /**
   * @param {HTMLElement} column
   * @param {HTMLElement} last the element that always ends the column
   * @param {() => unknown} onJump called when it moves on, other than under a finger
   */
  constructor(column, last, onJump) {
    this.onJump = onJump;
    this.column = column;
    this.last = last;
    const label = words("web.conversation");
    this.view = el("div", { class: "scrolls", tabindex: "0", role: "region", "aria-label": label }, column);
    this.more = button("more", () => this.turnPage(), this.#label, icon("down"));
    this.more.tabIndex = -1; // a keyboard has Space, and scrolls to whatever it reaches
    this.more.onmousedown = (event) => event.preventDefault();
    this.node = el("div", "page", this.view, this.more);
    for (const name of ["wheel", "touchmove"]) {
      this.view.addEventListener(name, () => this.letGo(), { passive: true });
    }
    this.view.onscroll = () => this.#scrolled();
    // When a keyboard comes up, the foot of the conversation stays in sight.
    new ResizeObserver(() => {
      if (this.#wasAtEnd && this.view.scrollTop < this.#end) this.view.scrollTop = this.#end;
      this.#scrolled();
    }).observe(this.view);
  }

  get hasMore() {
    return this.#end > this.view.scrollTop + MARGIN + 4;
  }

  /** Whether the story should wait, since it has filled the screen and the player has not scrolled. */
  get isFull() {
    return this.#isFollowing && !this.#isEndInReach;
  }

  /** Whether the player has come as far as this. @param {HTMLElement} node */
  hasReached(node, foot = FOOT) {
    return (
      !this.hasMore || node.getBoundingClientRect().top < this.view.getBoundingClientRect().bottom - foot
    );
  }

  get #end() {
    return this.#offset(this.last.getBoundingClientRect().bottom) + MARGIN - this.view.clientHeight;
  }

  get #isEndInReach() {
    const known = this.#known?.isConnected ? this.#offset(this.#known.getBoundingClientRect().bottom) : 0;
    return this.#end <= Math.max(this.#limit, known) + MARGIN;
  }

  /** Whatever comes after `node` has not been read. @param {Element | null} node @param {HTMLElement | null} [known] */
  startAfter(node, known = null) {
    this.#known = known;
    this.#readBy = 0;
    this.#timers.splice(0).forEach(clearTimeout);
    const read = node ? this.#offset(node.getBoundingClientRect().bottom) : 0;
    this.#limit = read;
    this.#isFollowing = true;
    if (this.view.scrollTop > read) this.view.scrollTop = read;
  }

  /** A new entry may go off the top once it has been read. @param {HTMLElement} node */
  pace(node) {
    if (!settings.typing) return;
    const letters = node.querySelector(".line p")?.textContent ?? node.textContent ?? "";
    const now = performance.now();
    this.#readBy = Math.max(this.#readBy, now) + (1000 * letters.length) / LETTERS_READ_A_SECOND;
    this.#driftPast(node, this.#readBy + GRACE - now);
  }

  /** Keeps the column as long as it is, so that the page does not jump when the choices go. */
  holdLength() {
    this.column.style.minHeight = `${this.view.scrollTop + this.view.clientHeight}px`;
  }

  jumpToEnd() {
    this.column.style.minHeight = "";
    this.view.scrollTop = this.#end;
    this.#scrolled();
  }

  follow() {
    const top = this.#isEndInReach ? this.#end : this.#limit;
    if (this.#isFollowing && top > this.view.scrollTop) this.#glideTo(top);
    this.#scrolled();
  }

  letGo() {
    this.#isFollowing = false;
  }

  turnPage() {
    const top = this.view.scrollTop + Math.max(this.view.clientHeight - OVERLAP, OVERLAP);
    this.#limit = Math.max(this.#limit, top);
    this.#isFollowing = true;
    this.onJump();
    this.#glideTo(Math.min(top, this.#end));
  }

  /** It waits for a player who is looking at something else. @param {HTMLElement} node @param {number} delay */
  #driftPast(node, delay) {
    const drift = () => {
      if (!node.isConnected) return;
      if (document.hidden || document.querySelector("dialog")) return this.#driftPast(node, delay);
      const top = this.#offset(node.getBoundingClientRect().top);
      this.#limit = Math.max(this.#limit, top + Math.min(node.offsetHeight, this.view.clientHeight / 2));
      if (this.#isFollowing && this.hasMore) this.onJump();
      this.follow();
    };
    this.#timers.push(setTimeout(drift, delay));
  }

  /** @param {number} top */
  #glideTo(top) {
    this.view.scrollTo({ top, behavior: prefersStillness() ? "instant" : "smooth" });
  }

  #scrolled() {
    const { scrollTop, clientHeight } = this.view;
    if (!clientHeight) return;
    this.#wasAtEnd = !this.hasMore;
    if (this.#wasAtEnd && !this.#isFollowing) {
      this.#isFollowing = true;
      this.#limit = Math.max(this.#limit, scrollTop + clientHeight / 2);
    }
    const isAllRead = this.last.querySelector("[data-choice]") && this.hasReached(this.last, 0);
    this.#label.textContent = isAllRead ? words("web.to_choices") : words("web.more");
    this.more.hidden = this.#wasAtEnd || (this.#isFollowing && this.#isEndInReach);
  }

  /** @param {number} y on the screen */
  #offset(y) {
    return y - this.view.getBoundingClientRect().top + this.view.scrollTop;
  }
}
