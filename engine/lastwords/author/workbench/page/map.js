// The story's graph. A click on a place goes to its source, and its triangle plays from there.

import { call, oneAtATime, refused } from "./calls.js";
import { el, fill, select, setOptions, svg } from "./dom.js";
import { editor } from "./editor.js";
import { Graph, layout } from "./libraries.js";
import { on, tell } from "./news.js";
import { play } from "./preview.js";
import { episodeOf, namesFor, pathOf, story } from "./story.js";

const LETTER = 7.4; // pixels
const NAMES = { "(start)": "Start", "(end)": "End" };

const draw = oneAtATime(drawMap);
const which = select({ "aria-label": "Episode", onchange: draw }, []);
const stitches = el("input", { type: "checkbox", onchange: draw });
const zoom = el("input", {
  type: "range",
  min: 0.25,
  max: 1.5,
  step: 0.01,
  value: 1,
  oninput: () => ((isSized = true), resize()),
});
const sheet = el("div", {
  class: "map scrolls",
  tabindex: 0,
  role: "group",
  "aria-label": "The story's map",
});
const key = ["scene", "knot", "event", "ending"].map((kind) => el("span", `key ${kind}`, kind));

export const mapPage = el(
  "div",
  "map-page",
  el(
    "div",
    "bar",
    which,
    el("label", "row", stitches, "Stitches"),
    el("label", "row", "Size", zoom),
    el("span", "push row", key),
  ),
  sheet,
);

let isSized = false;

export function showMap() {
  const titles = story.episodes.map((each) => [String(each.number), `${each.number}. ${each.title}`]);
  setOptions(which, titles, String(episodeOf(editor.path)?.number ?? 1));
  which.hidden = titles.length < 2;
  fill(sheet, el("progress", { "aria-label": "Drawing the map" }));
  return draw();
}

async function drawMap() {
  const episode = Number(which.value) || 1;
  try {
    const map = await call("inspect/map", { episode, stitches: stitches.checked });
    const drawings = islandsOf(map).map((island) => drawing(island, episode));
    fill(sheet, drawings);
    const widest = Math.max(...drawings.map((each) => each.viewBox.baseVal.width));
    if (!isSized) zoom.value = Math.min(1, Math.max(0.6, (sheet.clientWidth - 40) / widest));
    resize();
  } catch (failure) {
    fill(sheet, refused(failure));
  }
}

function resize() {
  for (const each of sheet.querySelectorAll("svg"))
    each.style.width = `${each.viewBox.baseVal.width * zoom.value}px`;
}

/** The parts that no way joins, such as each event, are drawn apart so that they can share a row. */
function islandsOf({ places, ways }) {
  const islands = new Map(places.map(({ name }) => [name, name]));
  const islandOf = (name) => (islands.get(name) === name ? name : islandOf(islands.get(name)));
  for (const { source, target } of ways) islands.set(islandOf(target), islandOf(source));
  const waysIn = Map.groupBy(ways, (way) => islandOf(way.source));
  return [...Map.groupBy(places, (place) => islandOf(place.name))].map(([name, here]) => ({
    places: here,
    ways: waysIn.get(name) ?? [],
  }));
}

function drawing({ places, ways }, episode) {
  const graph = new Graph({ multigraph: true }).setGraph({
    nodesep: 22,
    ranksep: 30,
    marginx: 8,
    marginy: 8,
  });
  for (const place of places) {
    const notes = place.notes.filter((note) => note !== "scene").join(" · ");
    const label = NAMES[place.name] ?? place.name;
    const width = Math.max(label.length * LETTER, notes.length * LETTER * 0.82) + 56;
    graph.setNode(place.name, { ...place, label, notes, width, height: notes ? 46 : 32 });
  }
  for (const way of ways) graph.setEdge(way.source, way.target, { how: way.how }, way.how);
  layout(graph);
  const playable = new Set(
    namesFor(story.episodes[episode - 1].file)
      .filter((each) => each.isPlayable)
      .map(pathOf),
  );
  const { width, height } = graph.graph();
  const tip = {
    id: "tip",
    viewBox: "0 0 8 8",
    refX: 7,
    refY: 4,
    markerWidth: 6,
    markerHeight: 6,
    orient: "auto",
  };
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}` },
    svg("marker", tip, svg("path", { d: "M0 0 8 4 0 8z" })),
    graph.edges().map((edge) => arrow(graph.edge(edge))),
    graph.nodes().map((name) => box(graph.node(name), playable.has(name) && { episode, knot: name })),
  );
}

function arrow({ points, how }) {
  const [first, ...rest] = points;
  const curves = rest.map(({ x, y }, index) => {
    const next = rest[index + 1];
    return next ? `Q${x} ${y} ${(x + next.x) / 2} ${(y + next.y) / 2}` : `L${x} ${y}`;
  });
  return svg("path", {
    class: `way ${how}`,
    d: `M${first.x} ${first.y}${curves.join("")}`,
    "marker-end": "url(#tip)",
  });
}

function box({ x, y, width, height, label, notes, kind, at }, start) {
  const pressed = (name, action) => ({
    role: "button",
    tabindex: 0,
    "aria-label": name,
    onclick: action,
    onkeydown: (event) => event.key === "Enter" && action(),
  });
  const isStray = notes.includes("nothing leads here");
  return svg(
    "g",
    { class: `place ${kind} ${isStray ? "stray" : ""}`, transform: `translate(${x} ${y})` },
    svg(
      "g",
      at ? pressed(null, () => tell("go", at)) : {},
      svg("rect", {
        x: -width / 2,
        y: -height / 2,
        width,
        height,
        rx: kind === "scene" || kind === "knot" ? 6 : 16,
      }),
      svg("text", { y: notes ? -3 : 5 }, label),
      notes && svg("text", { class: "notes", y: 13 }, notes),
    ),
    start &&
      svg(
        "g",
        {
          class: "play",
          transform: `translate(${width / 2 - 14} 0)`,
          ...pressed(`Play from ${label}`, () => play("start", start)),
        },
        svg("circle", { r: 11 }),
        svg("path", { d: "M-3-5v10l8-5z" }),
      ),
  );
}

on("read", () => mapPage.offsetParent && draw());
