// The teacher's page, which runs the whole class.

import { showCards } from "./cards.js";
import { followStage, order } from "./controls.js";
import { drawBody, drawExhibit, drawFoot } from "./exhibits.js";
import { $, countDown, element, follow, pause, redraw, setText } from "./shared.js";

const DOUBLE_TAP = 350;
const TURNS = { ArrowRight: "next", PageDown: "next", ArrowLeft: "back", PageUp: "back" };

let desk = {};

async function show(next) {
  $("pair").hidden = !next.pairing;
  $("ended").hidden = !next.ended;
  $("desk").hidden = Boolean(next.pairing || next.ended);
  if (next.pairing) {
    setText("pairing", next.pairing.replace(/^.../, "$& "));
    return pause(700);
  }
  if (next.isRound !== desk.isRound) $("round").open = next.isRound;
  desk = next;
  const { page, atDoor } = desk;
  followStage(desk);
  countDown(atDoor ? null : desk.seconds);
  setText("section", atDoor ? "Last Words" : page.section);
  setText("title", atDoor ? `Join the class at ${desk.door.address}` : page.title);
  setText("coming", desk.next);
  setText("count", standing());
  setText("status", page.status);
  redraw($("notes"), desk.notes, (notes) => notes.split("\n").map((text) => element("p", text)));
  setText("episode", desk.playing ? "The slides" : "The story");
  setText("games", desk.noGames && `The games are not on the phones. ${desk.noGames}`);
  setText(
    "judge",
    `Judged by ${desk.hasModel ? "the reader's model and phrases" : "phrases alone"}. No note is projected until you show it.`,
  );
  $("preview").hidden = atDoor;
  $("address").hidden = !(atDoor && desk.door.others);
  $("contest").hidden = !contest();
  $("extras").checked = desk.extras;
  const chart = desk.answers?.count && desk.answers.chart;
  redraw($("slide"), [page, chart], () => [
    ...drawBody(page),
    chart && drawExhibit(chart),
    ...drawFoot(page),
  ]);
  redraw($("choices"), desk.choices, drawChoices);
  redraw($("roster"), desk.roster, drawRoster);
  redraw($("outline"), desk.outline, drawOutline);
  $("outline").value = "";
  showCards(desk);
}

function standing() {
  const { answers, students, truth, door, atDoor } = desk;
  const told = [];
  if (answers && !atDoor) told.push(`${answers.count} of ${students} answered.`);
  else if (door) told.push(`${students} joined.`);
  if (answers?.judged !== null && answers?.judged < answers?.count)
    told.push(`${answers.judged} judged so far.`);
  if (truth) told.push(`The answer is ${truth}.`);
  return told.join(" ");
}

const contest = () => desk.outline.find((slide) => slide.contest);

function drawChoices(choices) {
  const button = (text, at) =>
    element("button", { onclick: () => order("choose", { text: `${at + 1}` }) }, text);
  return choices.length && [element("h2", "Or choose yourself"), ...choices.map(button)];
}

function drawRoster(roster) {
  const allow = (students, on) => () =>
    order("show_names", {
      names: Object.fromEntries(students.map(({ phone, name }) => [phone, on ? name : ""])),
    });
  const toggle = (student) =>
    element(
      "button",
      { ariaPressed: student.shown, onclick: allow([student], !student.shown) },
      student.name,
    );
  const hasHidden = roster.some((student) => !student.shown);
  const all = element(
    "button",
    { onclick: allow(roster, hasHidden) },
    hasHidden ? "Allow all names" : "Hide all names",
  );
  return roster.length ? [all, ...roster.map(toggle)] : element("p", "Nobody has given a name.");
}

function drawOutline(outline) {
  const option = ({ at, title }) => element("option", { value: at }, title);
  const group = (label) =>
    element("optgroup", { label }, outline.filter((each) => each.section === label).map(option));
  return [
    element("option", { value: "" }, "Any slide…"),
    ...[...new Set(outline.map((each) => each.section))].map(group),
  ];
}

// The second half of a double tap lands on a button that is resting.
$("next").onclick = async () => {
  $("next").disabled = true;
  await Promise.all([order("next"), pause(DOUBLE_TAP)]);
  $("next").disabled = false;
  if (document.activeElement === document.body) $("next").focus({ preventScroll: true });
};
$("preview").open = matchMedia("(min-width: 53rem)").matches;
$("back").onclick = () => order("back");
$("contest").onclick = () => order("go", { number: contest().at });
$("doorway").onclick = () => order("doorway");
$("outline").onchange = ({ target }) => target.value && order("go", { number: Number(target.value) });
$("extras").onchange = ({ target }) => order("extras", { on: target.checked });
$("end").onclick = () => $("ending").showModal();

// A clicker works whichever of the two windows is in front.
addEventListener("keydown", (event) => {
  if (!TURNS[event.key] || $("desk").hidden || event.altKey || event.target.closest("form, select, dialog"))
    return;
  event.preventDefault();
  order(TURNS[event.key]);
});

follow("desk", show);
