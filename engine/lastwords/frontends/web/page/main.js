// Puts up the title, and looks after what belongs to the whole page.

import { Back } from "./back.js";
import { engine, EngineFailure } from "./engine.js";
import { Game } from "./game.js";
import { startModel } from "./model.js";
import { followLink } from "./nights.js";
import { download } from "./saves.js";
import { closeSheet, hasSheet, sheets } from "./sheet.js";
import { Store } from "./store.js";
import { Title } from "./title.js";
import { showFailure, warnOfStorage } from "./trouble.js";

const CRAMPED = 430; // pixels of height, as on a phone with its keyboard up

const store = new Store((isStored) => warnOfStorage(isStored, () => game.save && download(game.save)));
const title = new Title(store, () => game);
/** @type {Game} */
const game = new Game(engine, store, title);
export { engine, game }; // for the tests and the benchmark

const back = new Back(
  () => ({ depth: game.depth + Number(hasSheet()), game: game.isOpen ? game.name : null }),
  stepOut,
  returnTo,
);
let hasStarted = false;

game.onSwitch = () => back.follow();
sheets.addEventListener("change", () => back.follow());
engine.onProgress = (done) => title.showProgress(done);
addEventListener("keydown", (event) => hasSheet() || game.screen.press(event));
addEventListener("hashchange", () => history.state?.depth || followLink(game));
addEventListener("focus", () => game.catchUp());
addEventListener(
  "unhandledrejection",
  ({ reason }) => reason instanceof EngineFailure && showFailure(reason, hasStarted),
);
addEventListener("beforeunload", (event) => store.isLasting || event.preventDefault());
visualViewport?.addEventListener("resize", fitAboveKeyboard);
visualViewport?.addEventListener("scroll", fitAboveKeyboard);
fitAboveKeyboard();
start();

async function start() {
  const save = await title.refresh();
  if (Back.entry.game) back.resume();
  else followLink(game);
  await engine.call("warm_up", { episode: save?.episode ?? 1 });
  hasStarted = true;
  title.showLoaded();
  startModel();
  try {
    await navigator.serviceWorker.register("offline.js");
  } catch {
    // Plain HTTP and some frames have no service workers. The game plays on, only not offline.
  }
}

function stepOut() {
  if (hasSheet()) closeSheet();
  else if (game.screen === game.carry) game.showTalk();
  else game.leave();
}

/** @param {import("./back.js").Place} place */
async function returnTo({ depth, game: name }) {
  if (name && !game.isOpen && (await store.read(name))) await title.open(name, {});
  if (depth > 1 && game.isOpen && game.scene?.prompt?.kind === "carry") game.showCarry();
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
