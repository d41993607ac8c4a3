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

function drawNote({ number, phone, alias, name, nameShown, text, shown, place, tokens, held, wrong, score }) {
  const marks = [
    place ? `${plural(held, "fact")}${wrong ? `, ${wrong} wrong` : ""}` : "being judged",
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
      element(`button.${shown ? "main" : ""}`, { onclick: showNote }, shown ? "Hide note" : "Show note"),
      name &&
        element(
          `button.${nameShown ? "main" : ""}`,
          { onclick: showName },
          nameShown ? "Hide name" : "Show name",
        ),
    ),
  ];
}

async function explain(number) {
  const holder = cards.get(number).lastChild.lastChild;
  const reasons = await call(`why/${number}`).catch((error) => ({ refusal: reasonFor(error) }));
  redraw(holder, reasons, ({ refusal, facts, unplaced }) =>
    refusal
      ? element("p", refusal)
      : [...facts.map((fact) => drawFact(number, fact)), ...unplaced.map(drawUnplaced)],
  );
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
