// Puts up the title, and looks after what belongs to the whole page.

import { button, el, fill, find } from "./dom.js";
import { engine, EngineFailure } from "./engine.js";
import { Game } from "./game.js";
import { showNights } from "./nights.js";
import { download } from "./saves.js";
import { hasSheet, openSheet } from "./sheet.js";
import { site, words } from "./site.js";
import { Store } from "./store.js";
import { Title } from "./title.js";

const CRAMPED = 430; // pixels of height, as on a phone with its keyboard up

const store = new Store(warnIfUnsaved);
const title = new Title(store, () => game);
/** @type {Game} */
const game = new Game(engine, store, title);
export { engine, game }; // for the tests and the benchmark

engine.onProgress = (done) => title.showProgress(done);
addEventListener("keydown", (event) => hasSheet() || game.screen.press(event));
addEventListener("focus", () => game.catchUp());
addEventListener(
  "unhandledrejection",
  ({ reason }) => reason instanceof EngineFailure && showFailure(reason),
);
addEventListener("beforeunload", (event) => store.isLasting || event.preventDefault());
visualViewport?.addEventListener("resize", fitAboveKeyboard);
visualViewport?.addEventListener("scroll", fitAboveKeyboard);
fitAboveKeyboard();
start();

async function start() {
  const save = await title.refresh();
  const night = location.hash.match(/^#shift(?:=(\d{1,9})(?:,(\d))?)?$/);
  if (night && site.nights) showNights(game, night[1], night[2]);
  await engine.call("warm_up", { episode: save?.episode ?? 1 });
  title.showLoaded();
  try {
    await navigator.serviceWorker.register("offline.js");
  } catch {
    // Plain HTTP and some frames have no service workers. The game plays on, only not offline.
  }
}

/** @param {boolean} isLasting */
function warnIfUnsaved(isLasting) {
  const banner = find("#banner");
  if (banner.hidden === isLasting) return;
  banner.hidden = isLasting;
  fill(
    banner,
    el("p", "", words("web.unsaved")),
    button("button", () => game.save && download(game.save), words("web.download")),
  );
}

/** @param {Error} failure */
function showFailure(failure) {
  const details = el(
    "details",
    "quiet",
    el("summary", "", words("web.details")),
    el("p", "quoted", failure.message),
  );
  const retry = button("button main", () => location.reload(), words("web.reload"));
  openSheet(words("web.failed"), [el("p", "prose", words("web.failed.told")), details, retry]);
}

/** Safari lays its keyboard over the page, where other browsers make the page shorter. */
function fitAboveKeyboard() {
  if (!visualViewport || Math.abs(visualViewport.scale - 1) > 0.01) return;
  const { style, classList } = document.documentElement;
  style.setProperty("--height", `${visualViewport.height}px`);
  style.setProperty("--top", `${visualViewport.offsetTop}px`);
  const isTyping = document.activeElement?.matches(".field") ?? false;
  classList.toggle("cramped", isTyping && visualViewport.height < CRAMPED);
  if (isTyping) document.activeElement?.closest(".writer")?.scrollIntoView({ block: "nearest" });
}
