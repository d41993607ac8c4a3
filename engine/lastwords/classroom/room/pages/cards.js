// The notes on the teacher's page: what each holds, why, and whether it may be projected.

import { order } from "./controls.js";
import { $, call, element, plural, reasonFor, redraw } from "./shared.js";

const VERDICTS = { held: "Held", wrong: "Wrong", missing: "Missing" };
const cards = new Map();
let round;

// No card moves under a finger: new notes go last, and the best come first only once the round has closed.
export function showCards(desk) {
  const notes = new Map(desk.handedIn.map((note) => [note.number, note]));
  if (desk.round !== round) $("cards").replaceChildren();
  round = desk.round;
  for (const [number, note] of notes) {
    if (!cards.has(number)) cards.set(number, newCard(number));
    const card = cards.get(number);
    if (!card.isConnected) $("cards").append(card);
    if (redraw(card.firstChild, note, drawNote) && card.lastChild.open) explain(number);
  }
  for (const [number, card] of cards) {
    card.inert = !notes.has(number); // its writer has replaced it
    if (!card.isConnected) cards.delete(number);
  }
}

function newCard(number) {
  const ontoggle = ({ target }) => target.open && explain(number);
  const reasons = element("details", { ontoggle }, element("summary", "Why, and overrule"), element("div"));
  return element("li.card", element("div"), reasons);
}

function drawNote(note) {
  const { number, phone, alias, name, nameShown, text, shown, out, judged, place } = note;
  const { tokens, held, wrong, score } = note;
  const marks = [
    out && "Taken out",
    judged ? `${plural(held, "fact")}${wrong ? `, ${wrong} wrong` : ""}` : "being judged",
    plural(tokens, "token"),
    score !== null && plural(score, "point"),
  ];
  const showNote = () => order("show_note", { number, on: !shown });
  const showName = () => order("show_names", { names: { [phone]: nameShown ? "" : name } });
  return [
    element("p", element("b", `${place ? `${place}. ` : ""}${name ? `${name} (${alias})` : alias}`)),
    element("p.quiet", marks.filter(Boolean).join(" · ")),
    element("blockquote", text),
    element(
      "div.buttons",
      !out &&
        element(`button.${shown ? "main" : ""}`, { onclick: showNote }, shown ? "Hide note" : "Show note"),
      name &&
        element(
          `button.${nameShown ? "main" : ""}`,
          { onclick: showName },
          nameShown ? "Hide name" : "Show name",
        ),
      element(
        "button",
        { onclick: () => order("exclude", { number, on: !out }) },
        out ? "Put back" : "Take out",
      ),
    ),
  ];
}

async function explain(number) {
  const holder = cards.get(number).lastChild.lastChild;
  const reasons = await call(`why/${number}`).catch((error) => ({ refusal: reasonFor(error) }));
  const showsHeld = Boolean(holder.querySelector("details")?.open);
  redraw(holder, reasons, () =>
    reasons.refusal ? element("p", reasons.refusal) : drawReasons(number, reasons, showsHeld),
  );
}

// What may need the teacher's eye comes first, and the facts that the note holds are folded away.
function drawReasons(number, { facts, unplaced }, showsHeld) {
  const held = facts.filter((fact) => fact.verdict === "held" && !fact.overruled);
  const draw = (fact) => drawFact(number, fact);
  const summary = element("summary", `${plural(held.length, "fact")} held`);
  return [
    ...unplaced.map(drawUnplaced),
    ...facts.filter((fact) => !held.includes(fact)).map(draw),
    held.length && element("details", { open: showsHeld }, summary, held.map(draw)),
  ];
}

function drawFact(number, { label, question, verdict, why, overruled }) {
  const button = ([each, word]) =>
    element(
      `button.${each}`,
      {
        ariaPressed: each === verdict,
        onclick: () => order("overrule", { number, text: label, verdict: each }),
      },
      word,
    );
  return element(
    "div.fact",
    { role: "group", ariaLabel: label },
    element("p", element("b", question || label), question && ` ${label}.`),
    element("p.quiet", overruled && "You have overruled the reader. ", why),
    element("div.buttons", Object.entries(VERDICTS).map(button)),
  );
}

const drawUnplaced = ({ text, why }) => element("p.fact.quiet", `“${text}” ${why}`);
