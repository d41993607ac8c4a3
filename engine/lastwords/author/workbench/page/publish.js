// Publishing: each form is written into the story's folder `published`.

import { ask, notify } from "./asking.js";
import { addressOf, call, runTask } from "./calls.js";
import { button, el, fill, plural } from "./dom.js";
import { settle } from "./files.js";
import { on, tell } from "./news.js";
import { story } from "./story.js";

const readiness = el("div", "stack tight");

function way(heading, about, forms) {
  const outcome = el("div", { class: "stack tight", role: "status" });
  const buttons = forms.map(([form, verb], index) =>
    button(index ? "button" : "button main", () => publish(form), verb),
  );
  async function publish(form) {
    await settle();
    for (const each of buttons) each.disabled = true;
    const written = await runTask("publish", outcome, { form });
    for (const each of buttons) each.disabled = false;
    if (written) fill(outcome, told(form, written));
  }
  return el(
    "section",
    "card stack tight",
    el("h2", "", heading),
    el("p", "quiet", about),
    el("div", "row", buttons),
    outcome,
  );
}

function told(form, { path, place, address, notices, contents }) {
  const link = (attributes, text) => el("a", { class: "button", ...attributes }, text);
  const links = [
    address && link({ href: address, target: "_blank", rel: "noopener" }, "Play it"),
    form === "proof" && link({ href: addressOf(path), target: "_blank", rel: "noopener" }, "Read it"),
    form !== "web folder" && link({ href: addressOf(path), download: true }, "Download"),
  ];
  return [
    el("p", "", el("b", "good", "Written to "), el("code", "", place)),
    notices.map((notice) => el("p", "warning", notice)),
    el("div", "row", links),
    contents.length &&
      el("details", "", el("summary", "", "What is in it"), el("pre", "", contents.join("\n"))),
  ];
}

function freeze() {
  const told = `Games begun on edition ${story.edition} will go on with the story as it is now. New games will get your edits.`;
  return ask(`Keep edition ${story.edition}`, [el("p", "", told)], "Keep it", async () => {
    await settle();
    notify(`Kept as ${await call("tasks/freeze")}.`);
    await settle();
  });
}

export const publishPage = el(
  "div",
  "page scrolls",
  el(
    "div",
    "stack column",
    readiness,
    way(
      "A web page",
      "Anyone can play it in a browser, offline too. Upload the zip to itch.io as an HTML game, or put the folder on any static host. The first time, it needs the internet, to download the parts that run the game.",
      [
        ["web zip", "Publish as a zip"],
        ["web folder", "Publish as a folder"],
      ],
    ),
    way("A story file", "One small file, for people who have Last Words: it plays in their terminal.", [
      ["pack", "Write the story file"],
    ]),
    way("A proof", "The whole script on one page, with each line's price, to read through or print.", [
      ["proof", "Write the proof"],
    ]),
    el(
      "p",
      "quiet",
      "Are people playing it already? Before you change it, you can ",
      button("link", freeze, "keep this edition"),
      " for the games that they have begun.",
    ),
  ),
);

let failedTests = 0;

function showReadiness() {
  const errors = story.findings.filter((each) => each.severity === "error");
  const mend = button("link", () => tell("go", errors[0]), "Go to the first.");
  fill(
    readiness,
    errors.length && el("p", "error", `The story has ${plural(errors.length, "error")}. `, mend),
    failedTests && el("p", "warning", `The last run of the tests had ${plural(failedTests, "failure")}.`),
    story.isSound &&
      !story.author &&
      el("p", "warning", "The story has no author's name yet. Give it under Look."),
  );
}

on("read", showReadiness);
on("tested", (failed) => {
  failedTests = failed;
  showReadiness();
});
