// The title screen. It is whole before the engine has loaded, and what is chosen on it waits for the engine.

import { el, fill, find, isCommand, marked, moveFocus, option } from "./dom.js";
import { isModelOffered, modelOption } from "./model.js";
import { showNights } from "./nights.js";
import { showSaves } from "./saves.js";
import { offer, openSheet, pick } from "./sheet.js";
import { site, words } from "./site.js";
import { sound } from "./sound.js";

export class Title {
  node = find("#title");
  #menu = find("#title nav");
  #lamps = find("#title .bar > i");
  #status = find("#title [role=status]");
  #isLoaded = false;
  #drawn = "";

  /** @param {import("./store.js").Store} store @param {() => import("./game.js").Game} game */
  constructor(store, game) {
    this.store = store;
    this.game = game;
    find(".unstarted").remove();
    this.#status.textContent = words("lobby.loading");
  }

  /** Downloading is most of the wait on a first visit, and starting Python is the rest. @param {number} done */
  showProgress(done) {
    if (!this.#isLoaded) this.#lamps.style.width = `${80 * Math.min(done, 1)}%`;
  }

  showLoaded() {
    this.#isLoaded = true;
    this.#lamps.style.width = "100%";
    this.#status.textContent = "";
  }

  /** Resolves to the story's save, if there is one. */
  async refresh() {
    sound.loop("");
    /** @type {import("./types.js").Save | undefined} */
    const save = await this.store.read("story");
    const { asides, episodes, endings } = save?.lobby ?? site.lobby;
    const drawn = JSON.stringify([save?.lobby, isModelOffered()]);
    const isDrawn = drawn === this.#drawn;
    this.#drawn = drawn;
    if (!isDrawn) {
      const reached = Object.entries(episodes).map(([number, name]) =>
        pick(name, () => this.open("story", { episode: Number(number) })),
      );
      const renew = [
        pick(words("lobby.new.yes"), () => this.open("story", { new: true })),
        pick(words("screen.not_now")),
      ];
      const found = el("div", "stack", endings.map(marked));
      fill(
        this.#menu,
        save && option(words("lobby.continue"), () => this.open("story", {}), asides.continue),
        option(words("lobby.new"), () =>
          save ? offer(words("lobby.new"), words("web.new.told"), renew) : this.open("story", {}),
        ),
        site.nights &&
          option(words("lobby.shift"), () => showNights(this.game()), words("lobby.shift.aside")),
        save &&
          site.episodes > 1 &&
          option(
            words("lobby.episodes"),
            () => offer(words("lobby.episodes"), words("lobby.episodes.told"), reached),
            asides.episodes,
          ),
        endings.length &&
          option(words("lobby.endings"), () => openSheet(words("lobby.endings"), [found]), asides.endings),
        modelOption(() => this.open("story", {})),
        option(words("web.saves"), () => showSaves(this.game())),
      );
    }
    if (document.activeElement === document.body && document.hasFocus())
      find("#title h1")?.focus({ preventScroll: true });
    return save;
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (!isCommand(event)) return;
    const isOnControl = event.target instanceof Element && event.target.matches("button, a");
    if (event.key === "Enter" && !isOnControl) {
      event.preventDefault();
      this.#menu.querySelector("button")?.click();
    } else moveFocus(event, this.#menu.children);
  }

  /** @param {import("./types.js").GameName} name @param {import("./types.js").Wishes} wishes */
  async open(name, wishes) {
    if (this.#menu.ariaBusy) return;
    this.#menu.ariaBusy = "true";
    this.#status.textContent = words("web.opening");
    try {
      await this.game().open(name, wishes);
    } finally {
      this.#menu.ariaBusy = null;
      this.#status.textContent = "";
    }
  }
}
