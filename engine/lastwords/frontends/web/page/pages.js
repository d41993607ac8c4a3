// The sheets that open over a game: the window, the gauges, repeats, the quicksave, the menu and help.

import { announce, el, fill, pairs, tokens } from "./dom.js";
import { modelOption } from "./model.js";
import { offerCarries } from "./rewinding.js";
import { showSaves } from "./saves.js";
import { settings } from "./settings.js";
import { offer, openSheet, pick } from "./sheet.js";
import { figure, words } from "./site.js";

/** @typedef {import("./game.js").Game} Game */

const MOST_LISTED = 60;

/** @param {Game} game */
export async function showWindow(game, title = words("page.window")) {
  const { room, sections } = await game.engine.call("window", {});
  const drawn = sections.map(({ segment, name, messages }) => {
    const rows = messages.map(({ role, tokens: count, pieces }) => {
      const tone =
        segment === "carried" ? "carried" : { assistant: "amber", system: "system", tool: "quiet" }[role];
      return el(
        "div",
        "seen",
        el("span", "figure", role),
        el("span", "figure", figure(count)),
        tokens(pieces, tone),
      );
    });
    return el("section", "stack", el("h3", "label", name), rows);
  });
  openSheet(title, [el("p", "prose", `${words("page.window.told")} ${room}`), ...drawn], { isWide: true });
}

/** @param {Game} game */
export async function showGauges(game) {
  openSheet(words("status.title"), [pairs(await game.engine.call("gauges", {}))]);
}

/** @param {Game} game */
export async function offerRepeats(game) {
  const { told, lines } = await game.engine.call("lost_lines", {});
  const search = el("input", {
    class: "field",
    type: "search",
    placeholder: words("web.search"),
    "aria-label": words("web.search"),
  });
  const list = el("div", "options");
  search.oninput = () => {
    const wanted = search.value.toLowerCase().split(/\s+/);
    const found = lines.filter(({ text }) => wanted.every((word) => text.toLowerCase().includes(word)));
    const options = found
      .slice(0, MOST_LISTED)
      .map(({ id, speaker, text, tokens }) =>
        pick(`${speaker}: ${text}`, () => game.send({ verb: "repeat", text: String(id) }), figure(tokens)),
      );
    const rest = found.length - options.length;
    fill(list, options, rest && el("p", "quiet small", words("screen.and_more", { count: figure(rest) })));
  };
  search.dispatchEvent(new Event("input"));
  openSheet(words("offer.repeat"), [el("p", "prose", told), lines.length > 6 && search, list], {
    isWide: true,
  });
}

/** @param {Game} game @param {{told: string, yes: string}} quicksave */
export function offerQuicksave(game, { told, yes }) {
  offer(words("offer.quicksave"), told, [
    pick(yes, () => game.send({ verb: "save" })),
    pick(words("offer.quicksave.no")),
  ]);
}

/** @param {Game} game */
export function showMenu(game) {
  const typing = settings.typing ? words("web.typing.on") : words("web.typing.off");
  const { map } = game.talk;
  offer(words("web.menu"), "", [
    map.exists && pick(words("status.map"), () => map.open()),
    pick(words("page.window"), () => showWindow(game)),
    pick(words("status.title"), () => showGauges(game)),
    pick(words("web.undo"), () => game.undo()),
    game.scene?.has_carried && pick(words("web.rewind.any"), () => offerCarries(game)),
    pick(words("web.typing"), switchTyping, typing),
    game.name === "story" && modelOption(() => game.open("story")),
    pick(words("web.saves"), () => showSaves(game)),
    pick(words("page.help"), () => showHelp(game)),
    pick(words("lobby.back"), () => game.leave()),
  ]);
}

function switchTyping() {
  settings.typing = !settings.typing;
  announce(settings.typing ? words("screen.typing_on") : words("screen.typing_off"));
}

/** @param {Game} game */
function showHelp(game) {
  /** @param {string} title @param {string[][]} keys */
  const table = (title, keys) =>
    el(
      "section",
      "stack tight keys",
      el("h3", "label", title),
      el(
        "dl",
        "pairs",
        keys.flatMap(([key, does]) => [el("dt", "", el("kbd", "", key)), el("dd", "", does)]),
      ),
    );
  const talking = table(words("web.conversation"), [
    ["1–9 ↵  ↑↓", words("page.keys.choose")],
    ["a–z", words("page.keys.say")],
    [words("key.space"), words("page.keys.skip")],
    [`${words("web.key.control")}+Z`, words("page.keys.undo")],
    [words("key.escape"), words("web.menu")],
  ]);
  const carrying = table(words("carry.title"), [
    ["a–z", words("page.carry.note")],
    [`↑↓  ${words("key.space")}`, words("page.carry.keep")],
    [`${words("web.key.control")}+↵`, words("page.carry.done")],
    [words("key.escape"), words("page.carry.reread")],
  ]);
  const rules = [...(game.scene?.help.split("\n\n") ?? []), words("web.marks"), words("page.carry")].map(
    (text) => el("p", "prose", text),
  );
  openSheet(words("page.help"), [...rules, talking, carrying], { isWide: true });
}
