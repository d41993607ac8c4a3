// A slide as a page, for the projector, the phones and the teacher. exhibits.py defines the data.

import { element, figure, plural } from "./shared.js";

const MOST_CELLS = 500;
const MOST_COLUMNS = 100;
const MOST_DOTS = 24;
const MARKS = { yes: "✓", no: "✕" };
const OWNERS = {
  "Hidden rules": "rules",
  "Tool manuals": "manuals",
  You: "user",
  "The AI's replies": "assistant",
  "Tool output": "tool",
};
const SPEAKERS = { YOU: "user", AI: "assistant", TOOL: "tool" };

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const largest = (bars) => Math.max(...bars.map((bar) => bar.value)) || 1;

function withVariable(name, value, node) {
  node.style.setProperty(name, value);
  return node;
}

const fill = (share, tone) => withVariable("--share", share, element(`i.${tone}.${share ? "" : "empty"}`));
const track = (share, tone) => element("span.track", fill(share, tone));

const cell = ({ text, mark }) =>
  element(`span.cell.${mark}`, mark && element("b", MARKS[mark]), element("span", text));

function chip({ text, ids }, hasIds) {
  const letters = text.split(/(^·+)/).map((part, at) => (at % 2 ? element("span.space", part) : part));
  const times = !hasIds && ids.length > 1 && element("sup", `×${ids.length}`);
  return element("span.chip", element("bdi", letters, times), hasIds && element("small", ids.join("+")));
}

// A square is a token, or in a large window an equal share of them.
function windowOf({ label, used, budget, parts }, hasSums) {
  const size = Math.ceil(budget / MOST_CELLS);
  let end = 0;
  const ends = parts.map(([, tokens]) => (end += tokens));
  const squares = Array.from({ length: Math.ceil(budget / size) }, (_, at) => {
    const owner = parts[ends.findIndex((each) => at * size < each)]?.[0];
    return withVariable("--at", at, element(`i.${OWNERS[owner] ?? "free"}`));
  });
  const keys = [...new Set(parts.map(([owner]) => owner))].map((owner) => {
    const tokens = sum(parts.filter(([each]) => each === owner).map((part) => part[1]));
    return element(`span.${OWNERS[owner]}`, hasSums && element("b", figure(tokens)), element("span", owner));
  });
  const reading = `${label}: ${figure(used)} of ${figure(budget)}`;
  const scale = size > 1 ? `A square is ${size} tokens.` : "A square is a token.";
  return element(
    `div.window.${hasSums ? "sums" : ""}`,
    element("p.reading", element("b", reading), element("span.quiet", scale)),
    element("div.squares", squares),
    element("p.keys", keys),
  );
}

const DRAW = {
  Quote: ({ text, label, beyond }) =>
    element(
      "blockquote",
      label && element("p.caption", label),
      element("p", text, beyond && [element("mark", "CUT"), element("s", beyond)]),
    ),

  Strips: ({ rows, ids }) =>
    element(
      `div.strips.${rows.length > 1 ? "labelled" : ""}`,
      rows.flatMap(({ label, pieces }) => [
        label && element("b", label),
        label && element("b.figure", figure(sum(pieces.map((piece) => piece.ids.length)))),
        element(
          `div.chips.${label ? "" : "trims"}`,
          pieces.map((piece) => chip(piece, ids)),
        ),
      ]),
    ),

  Bars: ({ bars, top, caption }) =>
    element(
      `div.bars.${top ? "scaled" : ""}.${bars.some((bar) => bar.group) ? "grouped" : ""}`,
      caption && element("p.caption", caption),
      bars.flatMap((bar, at) => {
        const opens = bar.group && bar.group !== bars[at - 1]?.group;
        const row = [
          element("span.label", bar.label),
          track(bar.value / (top || largest(bars)), bar.series ? "cool" : "amber"),
          element("b.figure", bar.figure),
        ];
        if (bar.group) row.unshift(element("b", opens && bar.group));
        for (const each of row) each.classList.toggle("opens", Boolean(opens));
        return row;
      }),
    ),

  Columns: ({ bars, caption }) => {
    const step = Math.ceil(bars.length / MOST_COLUMNS);
    const top = largest(bars);
    const column = (bar, at) => withVariable("--at", at, fill(bar.value / top, "amber"));
    return element(
      "div.columns",
      element("p.scale", element("b", bars.find((bar) => bar.value === top)?.figure), element("b", "0")),
      element("div.plot", bars.filter((_, at) => (bars.length - 1 - at) % step === 0).map(column)),
      element(
        "p.ends",
        element("span", bars[0].label),
        element("span.caption", caption),
        element("span", bars.at(-1).label),
      ),
    );
  },

  Meter: (meter) => {
    const { label, used, budget, parts } = meter;
    if (parts.length) return windowOf(meter, false);
    const isOver = used > budget;
    return element(
      "div.bars.scaled",
      element("span.label", label),
      track(Math.min(used / budget, 1), isOver ? "danger" : "amber"),
      element("b.figure", `${figure(used)} of ${figure(budget)}${isOver ? ", over" : ""}`),
    );
  },

  Shares: ({ meter }) => windowOf(meter, true),

  Talk: ({ lines, from_end: fromEnd }) =>
    element(
      `div.talk.trims.${fromEnd ? "from-end" : ""}`,
      lines.map(({ speaker, said, tokens, unsaid }) =>
        element(
          `p.${SPEAKERS[speaker]}.${unsaid ? "cut" : ""}.${tokens < 0 ? "gone" : ""}`,
          element("b", speaker),
          element("span", said, unsaid && element("mark", "FULL")),
          element("small", `${tokens < 0 ? "−" : "+"}${figure(Math.abs(tokens))}`),
        ),
      ),
    ),

  Grid: ({ heads, rows }) =>
    element(
      "table",
      heads.some(Boolean) &&
        element(
          "tr",
          element("td"),
          heads.map((head) => element("th.caption", head)),
        ),
      rows.map(([label, cells]) =>
        element(
          "tr",
          element("th", label),
          cells.map((each) => element("td", cell(each))),
        ),
      ),
    ),

  Checklist: ({ items }) =>
    element(
      `ul.checklist.${items.length > 5 ? "long" : ""}`,
      items.map((item) => element("li", cell(item))),
    ),

  Pair: ({ sides }) =>
    element(
      "div.pair",
      sides.map(([heading, cells]) => element("div", element("p.caption", heading), cells.map(cell))),
    ),

  Replies: ({ sections }) =>
    element(
      "div.sections",
      sections.map(([heading, rows]) =>
        element(
          "div.points",
          heading && element("p.caption", heading),
          rows.flatMap(([label, answer]) => [element("b", label), cell(answer)]),
        ),
      ),
    ),

  Points: ({ items }) =>
    element(
      "div.points",
      items.flatMap(([label, text]) => [element("b", label || "•"), element("span", text)]),
    ),

  Script: ({ lines }) =>
    element(
      "div.script",
      lines.map(([style, speaker, text]) =>
        element(`p.${style}`, speaker && element("b", speaker), element("span", text)),
      ),
    ),

  Ballot: ({ options }) =>
    element(
      "div.ballot",
      options.map((option, at) =>
        element(
          "p",
          fill(option.value / largest(options), "cool"),
          element("b.caption", `${at + 1}`),
          element("span", option.label),
          element(`small.${option.figure.endsWith("FULL") ? "danger" : ""}`, option.figure),
          element("b", `${option.value}`),
        ),
      ),
    ),

  Losses: ({ rows }) =>
    element(
      "div.losses",
      rows.flatMap(({ label, told, kept, dropped }) => [
        element(
          "p",
          element("b.caption", label),
          ` keeps ${kept} of ${told}`,
          dots({ yes: kept, no: told - kept }),
        ),
        element(
          "div.dropped",
          dropped.map((fact) => element("span", fact)),
        ),
      ]),
    ),

  Board: ({ rows }) =>
    element(
      "ol.board",
      rows.map(({ place, name, held, wrong, facts, tokens, score }) =>
        element(
          `li.${place === 1 ? "first" : ""}`,
          element("b.place", `${place}`),
          element("b.name", name),
          element(
            "span.kept",
            dots({ yes: held, no: wrong, missing: Math.max(facts - held - wrong, 0) }),
            `${plural(held, "fact")}${wrong ? `, ${wrong} wrong,` : ""} in ${plural(tokens, "token")}`,
          ),
          score !== null && element("b.score", `${score}`, element("small", " points")),
        ),
      ),
    ),
};

function dots(counts) {
  const each = Object.entries(counts).flatMap(([mark, count]) => Array(count).fill(mark));
  return (
    each.length <= MOST_DOTS &&
    element(
      "span.dots",
      each.map((mark) => element(`i.${mark}`)),
    )
  );
}

export const drawExhibit = (exhibit) => DRAW[exhibit.kind](exhibit);

const headline = ({ figure, caption, is_guess: isGuess }) =>
  element(`p.headline.${isGuess ? "guess" : ""}`, element("b", figure), element("span", caption));

// A question's exhibits come before the guess; an answer's figures come before its exhibits.
export function drawBody(page) {
  const parts = [
    page.headlines.length && element("div.headlines", page.headlines.map(headline)),
    page.exhibits.length && element("div.exhibits", page.exhibits.map(drawExhibit)),
  ];
  return page.is_question ? parts.reverse() : parts;
}

export const drawFoot = (page) => [
  page.sentence && element("p.sentence", page.sentence),
  page.source && element("p.source", page.source),
];
