// What stands beside and under the lines: prices, deaths and findings. Each moves with its line as it is edited.

import { button, el, sentence } from "./dom.js";
import { setKey } from "./files.js";
import {
  Decoration,
  EditorView,
  gutter,
  GutterMarker,
  RangeSet,
  StateEffect,
  StateField,
  WidgetType,
} from "./libraries.js";
import { story } from "./story.js";

/** A set of marks, and the function that replaces them in a view. */
function marks(provide) {
  const replacing = StateEffect.define();
  const field = StateField.define({
    create: () => RangeSet.empty,
    update: (set, { effects, changes }) =>
      effects.find((each) => each.is(replacing))?.value ?? set.map(changes),
    provide,
  });
  return {
    field,
    show: (view, ranges) => view.dispatch({ effects: replacing.of(RangeSet.of(ranges, true)) }),
  };
}

class Marker extends GutterMarker {
  /** @param {string} text @param {string} title */
  constructor(text, title, kind = "") {
    super();
    Object.assign(this, { text, title, kind });
  }
  eq(other) {
    return other.text === this.text && other.title === this.title;
  }
  toDOM() {
    return el("span", { class: this.kind, title: this.title }, this.text);
  }
}

class Remark extends WidgetType {
  constructor(finding) {
    super();
    this.finding = finding;
  }
  eq({ finding }) {
    return finding.message === this.finding.message && finding.severity === this.finding.severity;
  }
  toDOM(view) {
    const { severity, message } = this.finding;
    const [, wrong, right] = message.match(/["`]([^"`]+)["`].*Did you mean ["`]([^"`]+)["`]\?/) ?? [];
    function mend() {
      const line = view.state.doc.lineAt(view.posAtDOM(node));
      const at = line.text.lastIndexOf(wrong);
      if (at < 0) return;
      view.dispatch({ changes: { from: line.from + at, to: line.from + at + wrong.length, insert: right } });
      view.focus();
    }
    const [, stranger] = message.match(/no speaker "([^"]+)".*add it to `cast`/) ?? [];
    const [, unwritten] = message.match(/no knot, stitch or label called '([\p{L}\p{N}_]+)'\.$/u) ?? [];
    const fix = [
      unwritten && button("button small", () => addKnot(view, unwritten), `Start the knot ${unwritten}`),
      right && button("button small", mend, `Change it to ${right}`),
      stranger && button("button small", () => addToCast(stranger), `Add ${stranger} to the cast`),
    ];
    const remark = el("div", `remark ${severity}`, el("span", "", sentence(message)), fix);
    const node = el("div", "remark-place", remark);
    return node;
  }
}

/** At the end of the file, with the cursor on its first line. @param {string} name */
function addKnot(view, name) {
  const from = view.state.doc.length;
  const heading = `\n=== ${name}\n`;
  const changes = { from, insert: `${heading}\n-> END\n` };
  view.dispatch({ changes, selection: { anchor: from + heading.length }, scrollIntoView: true });
  view.focus();
}

/** A story with no `cast` of its own has the usual one, which must be kept. @param {string} name */
function addToCast(name) {
  const members = Object.entries({ ...story.cast, [name]: "user" }).map(([each, role]) => [each, { role }]);
  return setKey(["cast"], Object.fromEntries(members));
}

const asGutter = (kind) => (field) => gutter({ class: kind, markers: (view) => view.state.field(field) });
const deaths = marks(asGutter("deaths"));
const prices = marks(asGutter("prices"));
const findings = marks((field) => EditorView.decorations.from(field));

export const scriptMargins = [deaths.field, prices.field];
export const remarks = findings.field;

function lineOf(view, number) {
  const { doc } = view.state;
  return doc.line(Math.min(Math.max(Number(number), 1), doc.lines));
}

/** @param {Record<string, string>} byLine */
export function showPrices(view, byLine) {
  const marker = (price) => {
    const adds = price.endsWith("+") ? ", and whatever play adds to it" : "";
    return new Marker(price, `This line costs ${price.replace("+", "")} tokens${adds}`);
  };
  prices.show(
    view,
    Object.entries(byLine).map(([line, price]) => marker(price).range(lineOf(view, line).from)),
  );
}

/** @param {{line: number, name: string, cause: string}[]} all */
export function showDeaths(view, all) {
  const ranges = [...Map.groupBy(all, (death) => death.line)].map(([line, here]) => {
    const title = `A life ends here for: ${[...new Set(here.map((each) => each.name))].join(", ")}`;
    const kind = here.some((each) => each.cause === "overflow") ? "death" : "death meant";
    return new Marker("†", title, kind).range(lineOf(view, line).from);
  });
  deaths.show(view, ranges);
}

/** @param {{line: number, severity: string, message: string}[]} all */
export function showFindings(view, all) {
  const ranges = all.flatMap((finding) => {
    const line = lineOf(view, finding.line);
    return [
      Decoration.line({ class: `has-${finding.severity}` }).range(line.from),
      Decoration.widget({ widget: new Remark(finding), block: true, side: 1 }).range(line.to),
    ];
  });
  findings.show(view, ranges);
}

/** A long line that wraps keeps its indentation. */
export const hangingIndents = EditorView.decorations.of((view) => {
  const ranges = [];
  for (let at = view.viewport.from; at <= view.viewport.to;) {
    const line = view.state.doc.lineAt(at);
    const columns = line.text.match(/^(?:[ *+]|-(?!>))*/)[0].length;
    if (columns)
      ranges.push(Decoration.line({ attributes: { style: `--hang: ${columns}` } }).range(line.from));
    at = line.to + 1;
  }
  return Decoration.set(ranges);
});
