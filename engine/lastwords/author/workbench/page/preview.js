// The player's own page in a frame, with what an author needs around it.

import { ask, notify } from "./asking.js";
import { BASE, call, refused, runTask } from "./calls.js";
import { button, el, field, fill, icon, nameOf, select, sentence, setOptions } from "./dom.js";
import { change, settle } from "./files.js";
import { on, tell } from "./news.js";
import { episodeOf, namesFor, pathOf, story } from "./story.js";

const BELIEFS = {
  known: { sign: "✓", told: "The AI knows this", verb: "forget", click: "Click to make it forget." },
  wrong: { sign: "≠", told: "The AI has this wrong", verb: "teach", click: "Click to tell it." },
  unknown: { sign: "", told: "The AI does not know this", verb: "teach", click: "Click to tell it." },
};

const frame = el("iframe", { title: "The story, as a player sees it", allow: "autoplay" });
const obstacle = el("div", { class: "banner error", role: "status", hidden: true });
const lookObstacle = el("div", { class: "banner error", hidden: true });
const readerNeed = el("div", { class: "banner warning", hidden: true });
const outdated = el(
  "div",
  { class: "banner warning", hidden: true },
  el("p", "", "Your choices no longer lead here, so these lines are as you played them, and follow no edit."),
  button("button small", () => play("replay"), "Play them again, as far as they go"),
);
const beliefs = el("div", "beliefs");
const kill = button("button small", () => meddle("kill"), "End this life");
const bar = el(
  "div",
  "bar",
  button("button", restart, icon("restart"), "Restart"),
  button("button", () => askWhereFrom(), icon("play"), "Play from…"),
  button("button push", keepRoute, icon("keep"), "Keep as a test"),
);
const foot = el("div", "mind", el("span", "caption", "The AI knows"), beliefs, kill);

export const preview = el(
  "section",
  { class: "preview", "aria-label": "Preview" },
  bar,
  readerNeed,
  outdated,
  el("div", "stage", lookObstacle, obstacle, frame),
  foot,
);

/** Where the preview's game is, as `Preview.standing` gives it. */
export const standing = {
  episode: 1,
  knot: "",
  is_outdated: false,
  beliefs: {},
  can_be_changed: false,
  ending: null,
};

/** The page's `Game`, once the frame has loaded. */
let game = null;
/** Resolves when the page has let out all of its latest scene. */
let showing = null;
/** Resolves when the frame's page has gone. Whatever that page had promised then never settles. */
let leaving = null;
let editsOnTheirWay = 0;
let look = "";
let wantsTitle = false;
let lackShown = null;

/** Has the game take up the files as they are. Resolves to whether it could. */
export async function follow() {
  const { obstacle: found } = await call("play/follow");
  obstacle.hidden = !found;
  frame.classList.toggle("stale", Boolean(found));
  if (found) {
    fill(obstacle, waitingAt(found, "The preview"));
  } else if (game?.isOpen) {
    editsOnTheirWay++;
    await redraw({ isEdit: true }).finally(() => editsOnTheirWay--);
  }
  return !found;
}

function waitingAt(finding, what) {
  const place = button("link", () => tell("go", finding), `${nameOf(finding.file)}, line ${finding.line}`);
  return el("p", "", `${what} waits at `, place, ": ", sentence(finding.message));
}

/** Loads the page again if its theme, its media or its title have changed. */
export async function followLook() {
  const latest = await call("inspect/look").catch((failure) => failure);
  lookObstacle.hidden = !(latest instanceof Error) || !obstacle.hidden;
  if (latest instanceof Error) {
    const error = story.findings.find((each) => each.severity === "error");
    return fill(lookObstacle, error ? waitingAt(error, "The story's look") : refused(latest));
  }
  if (latest === look) return;
  look = latest;
  game = null;
  frame.contentWindow.location.replace(new URL("preview/index.html", BASE));
}

export async function showTitle(isWanted) {
  wantsTitle = isWanted;
  await (isWanted ? Promise.race([game?.leave(), leaving]) : redraw());
}

/** @param {string} file @param {string} knot */
export function playFrom(file, knot) {
  const episode = episodeOf(file, standing.episode);
  if (episode) return play("start", { episode: episode.number, knot });
  notify(
    `${nameOf(file)} is in no episode yet. Name it under \`episodes\` in story.yaml, or \`INCLUDE\` it.`,
  );
}

/** Puts another game on show. @param {string} name a method of `Preview` */
export async function play(name, fields = {}) {
  frame.inert = true; // a choice made in the old game would be lost
  try {
    await settle();
    if (!(await follow())) return notify("The story has an error, which the preview names. Mend that first.");
    await call(`play/${name}`, fields);
  } finally {
    frame.inert = false;
  }
  wantsTitle = false;
  frame.contentWindow.dispatchEvent(new Event("click")); // the page is silent until its player has acted
  await redraw();
}

export function askWhereFrom(text = "") {
  const episodes = story.episodes.map(({ number, title }) => [String(number), `${number}. ${title}`]);
  const episode = select({ onchange: offerKnots }, episodes, String(standing.episode));
  const knot = select({}, []);
  const note = el("textarea", { rows: 2 }, text);
  function offerKnots() {
    const names = namesFor(story.episodes[episode.value - 1]?.file ?? "").filter((each) => each.isPlayable);
    const paths = names.map(pathOf).map((path) => [path, path]);
    setOptions(knot, [["", "The beginning"], ...paths], standing.knot);
  }
  offerKnots();
  const fields = [
    episodes.length > 1 && field("Episode", episode),
    field("Knot", knot),
    field("The AI wakes with this note", note, "Leave it empty for an AI that knows nothing."),
  ];
  const start = () => play("start", { episode: Number(episode.value), knot: knot.value, note: note.value });
  return ask("Play from…", fields, "Play", start);
}

function restart() {
  return play("start", { episode: Math.min(standing.episode, story.episodes.length || 1) });
}

async function meddle(verb, fact = "") {
  await call("play/meddle", { verb, fact });
  await redraw();
}

async function keepRoute() {
  const { text, caveats } = await call("play/route");
  const name = (standing.ending ?? (standing.knot || "route")).replace(/[^\p{L}\p{N}]+/gu, "-");
  const path = await change("add_test", { name: `${name}.route`, text });
  notify([`Kept this game as the test ${nameOf(path)}.`, ...caveats].join(" "), {
    action: ["Open it", () => tell("go", { file: path })],
    isTrouble: caveats.length > 0,
  });
}

/** After an edit, an author who has scrolled up to a line, or is at the carry, stays there. */
async function redraw({ isEdit = false } = {}) {
  const shown = game;
  if (!shown) return;
  const { scroller } = shown.talk;
  const top = isEdit && scroller.hasMore ? scroller.view.scrollTop : null;
  const wasCarrying = isEdit && shown.screen === shown.carry;
  await Promise.race([shown.open("story"), leaving]);
  await Promise.race([showing, leaving]);
  if (shown !== game) return;
  if (wasCarrying && shown.scene.prompt?.kind === "carry") shown.showCarry();
  else if (top === null) scroller.jumpToEnd();
  else scroller.view.scrollTop = top;
}

async function showStanding() {
  Object.assign(standing, await call("play/standing").catch(() => ({})));
  const all = Object.entries(standing.beliefs);
  const chips = all
    .toSorted(([, one], [, other]) => Number(one === "unknown") - Number(other === "unknown"))
    .map(([name, belief]) => {
      const { sign, told, verb, click } = BELIEFS[belief];
      const title = `${story.facts[name]?.about ?? name}\n${told}. ${standing.can_be_changed ? click : ""}`;
      const attributes = { class: `chip ${belief}`, title, "aria-label": `${name}: ${told}` };
      return button(attributes, () => standing.can_be_changed && meddle(verb, name), sign, sign && " ", name);
    });
  fill(beliefs, all.length ? chips : el("span", "quiet", "This story has no facts yet."));
  outdated.hidden = !standing.is_outdated;
  kill.disabled = !standing.can_be_changed;
  tell("played");
}

/** @param {MouseEvent & {target: HTMLElement}} event */
async function goToSource({ target, view }) {
  const line = /** @type {HTMLElement} */ (target.closest(".entry.line"));
  if (!line || target.closest("button, a") || !view.getSelection().isCollapsed) return;
  const place = await call("play/source", { index: Number(line.dataset.index) });
  if (place) tell("go", place);
  else notify("No script has this line: the engine or the player wrote it.");
}

frame.addEventListener("game", ({ detail }) => {
  game = detail.game;
  showing = null;
  leaving = new Promise((resolve) => frame.contentWindow.addEventListener("pagehide", resolve));
  const playSound = detail.sound.play;
  detail.sound.play = (file) => editsOnTheirWay || playSound(file); // a bell should not ring at every key
  for (const name of ["open", "send"]) {
    const own = game[name].bind(game);
    game[name] = (...given) => ((wantsTitle = false), own(...given).finally(showStanding));
  }
  const show = game.talk.show.bind(game.talk);
  game.talk.show = (scene) => (showing = show(scene));
  const page = frame.contentDocument;
  page.addEventListener("click", goToSource);
  page.head.append(el("style", "", ".entry.line:hover { cursor: pointer; filter: brightness(1.15) }"));
  if (!wantsTitle) redraw();
});

/** For as long as the story needs the reader and lacks it. */
async function showReaderNeed() {
  if (lackShown === (story.reader_lack ?? null)) return;
  lackShown = story.reader_lack ?? null;
  readerNeed.hidden = !lackShown;
  const meanwhile = "Until then, the AI in this preview knows a fact only from its very words.";
  if (lackShown === "off") {
    const told =
      "This story's facts are sentences, and LASTWORDS_READER has the reader off. Start without it.";
    fill(readerNeed, el("p", "", told, " ", meanwhile));
  } else if (lackShown) {
    const size = Math.round((await call("tasks/reader_size")) / 1e6);
    const progress = el("div");
    const fetching = button("button main", fetchReader, `Fetch the reader (${size} MB)`);
    async function fetchReader() {
      fetching.hidden = true;
      if (await runTask("fetch_reader", progress)) tell("changed");
      else fetching.hidden = false;
    }
    const told = "This story needs the reader: a model that understands notes, and runs on this machine.";
    fill(
      readerNeed,
      el("p", "", told, " It is fetched once, from Hugging Face. ", meanwhile),
      fetching,
      progress,
    );
  }
}

on("read", showReaderNeed);
