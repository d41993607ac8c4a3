// The conversation's scrolling. It follows new text, but never takes unread text off the top.

import { button, el, icon, prefersStillness } from "./dom.js";
import { words } from "./site.js";

const MARGIN = 20;
const OVERLAP = 96;

export class Scroller {
  /** How far it may go by itself. */
  #limit = 0;
  /** What is known without reading, which may go off the top if that brings the choices into sight. @type {HTMLElement | null} */
  #known = null;
  #isFollowing = true;
  #wasAtEnd = false;

  /** @param {HTMLElement} column @param {HTMLElement} last the element that always ends the column */
  constructor(column, last) {
    this.column = column;
    this.last = last;
    const label = words("web.conversation");
    this.view = el("div", { class: "scrolls", tabindex: "0", role: "region", "aria-label": label }, column);
    this.more = button("more", () => this.turnPage(), words("web.more"), icon("down"));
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
    const read = node ? this.#offset(node.getBoundingClientRect().bottom) : 0;
    this.#limit = read;
    this.#isFollowing = true;
    if (this.view.scrollTop > read) this.view.scrollTop = read;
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
    this.#glideTo(Math.min(top, this.#end));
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
    this.more.hidden = this.#wasAtEnd || (this.#isFollowing && this.#isEndInReach);
  }

  /** @param {number} y on the screen */
  #offset(y) {
    return y - this.view.getBoundingClientRect().top + this.view.scrollTop;
  }
}
