// The panels that list findings, each linked to its line: problems as you type, the tests, and the check.

import { runTask } from "./calls.js";
import { button, el, fill, icon, nameOf, plural, sentence } from "./dom.js";
import { files, KEYS, settle, textOf } from "./files.js";
import { on, tell } from "./news.js";
import { play } from "./preview.js";
import { story } from "./story.js";

function findingRow(finding, action = null) {
  const { severity, file, line, message } = finding;
  const place = el("span", "place", `${nameOf(file)}:${line}`);
  const sign = el("i", { class: `dot ${severity}`, role: "img", "aria-label": severity });
  const go = button("finding", () => tell("go", finding), sign, place, el("span", "", sentence(message)));
  return el("li", "row", go, action);
}

export const problemsPanel = el("div");

on("read", () => {
  const rows = story.findings.map((finding) => findingRow(finding));
  const none = el("p", "quiet", "Reading the story finds nothing wrong. Check plays it, and finds more.");
  fill(problemsPanel, rows.length ? el("ul", "", rows) : none);
});

/** A panel whose button runs a task. It says so when the story has changed under its result. */
function taskPanel(task, verb, about, show) {
  const progress = el("div", "grow");
  const summary = el("p", { class: "summary", role: "status" }, el("span", "quiet", about));
  const dated = el("span", { class: "chip near", hidden: true }, "edited since");
  const details = el("div", "stack tight");
  const start = button("button main", run, verb);
  let revision = null;
  async function run() {
    await settle();
    start.disabled = summary.hidden = dated.hidden = true;
    fill(details);
    revision = files.revision;
    const result = await runTask(task, progress, {}, { canStop: true });
    start.disabled = false;
    summary.hidden = !result;
    if (result) show(result, summary, details);
  }
  on("changed", () => (dated.hidden = revision === null || revision === files.revision));
  return el("div", "stack tight", el("div", "row", start, summary, dated, progress), details);
}

const isRoute = (file) => /\.route(\.txt)?$/i.test(file);

/** A route is one test, and so is each note. */
function showTests({ results, not_run: notRun }, summary, details) {
  const failed = results.filter((each) => each.failures.length);
  const tried = results.reduce((sum, { file, size }) => sum + (isRoute(file) ? 1 : size), 0);
  const failures = failed.flatMap((each) => each.failures).length;
  const counts = [
    failures ? `${tried} run, ${plural(failures, "failure")}` : `${tried} passed`,
    notRun && `${plural(notRun, "file")} not run`,
  ];
  tell("tested", failures);
  const none = "There are no tests yet. Play the story and press Keep as a test, or keep a note.";
  fill(
    summary,
    results.length ? el("b", failed.length ? "error" : "good", counts.filter(Boolean).join(", ")) : none,
  );
  const rows = [...failed, ...results.filter((each) => !each.failures.length)].map(
    ({ file, size, failures }) => {
      const watch = async () => play("play_route", { text: (await textOf(file)).text });
      const see = () => isRoute(file) && button("button small", watch, icon("play"), "See it");
      if (failures.length)
        return failures.map((each) => findingRow({ ...each, file, severity: "error" }, see()));
      return findingRow(
        { file, line: 1, severity: "good", message: plural(size, isRoute(file) ? "step" : "note") },
        see(),
      );
    },
  );
  fill(details, el("ul", "", rows));
}

function showCheck(checked, summary, details) {
  const findings = checked.diagnostics.toSorted((one, other) => one.severity.localeCompare(other.severity));
  const count = (severity) => findings.filter((each) => each.severity === severity).length;
  const verdict = `${plural(count("error"), "error")}, ${plural(count("warning"), "warning")}.`;
  const reached = `Reached ${checked.lines_reached} of ${plural(checked.lines, "line")} and ${checked.choices_reached} of ${plural(checked.choices, "choice")}`;
  const elsewhere = checked.lines_at_other_budgets;
  const unfinished = checked.finished ? "" : ", before it stopped";
  fill(
    summary,
    el("b", count("error") ? "error" : "good", verdict),
    checked.lines && ` ${reached}${unfinished}.`,
    elsewhere && ` At this budget, ${plural(elsewhere, "line")} never came up.`,
  );
  const rows = findings.map((finding) => {
    const watch = () => play("play_replay", { number: Number(finding.replay) });
    return findingRow(finding, finding.replay && button("button small", watch, icon("play"), "See it"));
  });
  const cutOff = checked.at_other_budgets.map((range) => {
    const lines = range.last > range.line ? `lines ${range.line} to ${range.last}` : "this line";
    const message = `At this budget no play reached ${lines}, though one did at another. The AI may die first.`;
    return findingRow({ ...range, severity: "warning", message });
  });
  const untold = checked.seldom_told.map((fact) => {
    const message = `No random play was told the fact ${fact}. The AI may die first: move its line up, or raise the budget.`;
    return findingRow({ file: KEYS, line: story.facts[fact]?.line ?? 1, severity: "warning", message });
  });
  fill(details, el("ul", "", untold, rows, cutOff), checked.episodes.map(showEpisode));
}

function showEpisode({ title, words, plays, endings, deaths, forks, carries }) {
  const places = (verb, counts) =>
    Object.entries(counts)
      .filter(([, count]) => count)
      .map(([knot, count]) => `${verb} in ${knot || "the opening"} ${plural(count, "time")}`);
  const ended = [...places("dies", deaths), ...places("is forked", forks)];
  const pressure = carries
    .filter((carry) => carry.facts.length)
    .map(
      ({ scene, facts, tokens, allowance }) =>
        `After ${scene}, the ${plural(facts.length, "fact")} still needed would cost ${tokens} tokens as story.yaml words ${facts.length === 1 ? "it" : "them"}, and ${allowance} can be carried. `,
    );
  return el(
    "p",
    "quiet",
    el("b", "", title),
    `: ${plural(words, "word")}. `,
    endings.length && `Endings reached: ${endings.join(", ")}. `,
    `In ${plural(plays, "play")} at random, the AI ${ended.join(", ") || "never dies"}. `,
    pressure,
    pressure.length && "A terse note may cost far less: try one under Notes.",
  );
}

export const testsPanel = taskPanel(
  "test",
  "Run the tests",
  "Plays the games and reads the notes that you have kept.",
  showTests,
);
export const checkPanel = taskPanel(
  "check",
  "Check the story",
  "Plays it every way that it can find, to find dead ends and lines that nobody can reach.",
  showCheck,
);
