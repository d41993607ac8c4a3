// A student's phone: the slide, and a way to answer it.

import { drawBody, drawFoot } from "./exhibits.js";
import { $, call, countDown, element, follow, pause, plural, reasonFor, redraw, setText } from "./shared.js";

const KINDS = ["guess", "note", "choice", "carry"];
const UNREAD = { held: [], wrong: [], unplaced: [], score: null };

let state = {};
let isReading = false;
let isSending = false;

// A phone may throw the page away while it sleeps, so a half-written note is kept in the browser.
function draft(text) {
  const key = `${location.pathname} ${state.poll.id}`;
  try {
    if (text !== undefined) localStorage.setItem(key, text);
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function show(next) {
  const { page, poll } = next;
  const isNew = poll?.id !== state.poll?.id || poll?.open !== state.poll?.open;
  const isRuled = `${poll?.rulings}` !== `${state.poll?.rulings}`;
  if (state.version === undefined) $("name").value ||= next.name;
  if (page.title !== state.page?.title) scrollTo(0, 0);
  state = next;
  setText("section", page.section);
  setText("title", page.title);
  setText("alias", state.alias);
  setText("result", result(poll));
  setText("told", standing(poll));
  countDown(state.seconds);
  redraw($("slide"), page, () => [...drawBody(page), ...drawFoot(page)]);
  redraw($("links"), state.links, (links) =>
    Object.entries(links).map(([name, href]) => element("a", { href }, name)),
  );
  const isAsked = poll?.open && (poll.mine === null || poll.kind === "note" || poll.kind === "carry");
  for (const kind of KINDS) $(kind).hidden = !isAsked || kind !== poll.kind;
  if (isNew) begin(poll);
  else if (isRuled) read();
  if (poll?.kind === "choice") redraw($("choice"), [poll.id, poll.options], drawChoices);
  if (poll?.kind === "carry") drawCarry(poll);
}

function result(poll) {
  if (!poll?.place) return "";
  const { held, wrong, tokens, score } = poll.marked;
  const facts = `${plural(held.length, "fact")}${wrong.length ? `, ${wrong.length} wrong,` : ""}`;
  const points = score === null ? "" : `, for ${plural(score, "point")}`;
  return `You are number ${poll.place} of ${poll.of}: ${facts} in ${plural(tokens, "token")}${points}.`;
}

function standing(poll) {
  if (!poll) return "";
  if (poll.out) return "The teacher has taken you out of this round.";
  if (poll.mine === null && poll.open) return "";
  if (poll.mine === null && poll.kind === "note") return "The round closed before you sent a note.";
  if (poll.mine === null) return state.page.is_question ? "This question has closed." : "";
  if (poll.kind === "guess") return `You guessed ${poll.mine}`;
  if (poll.kind !== "note") return `You voted: ${poll.mine}`;
  if (!poll.open) return `Your note: ${poll.mine}`;
  const hasChanged = (draft() ?? poll.mine).replace(/[\s;]/g, "") !== poll.mine.replace(/[\s;]/g, "");
  return hasChanged
    ? "You have changed your note. Send it again for that to count."
    : "Sent. You can still send a better one.";
}

function begin(poll) {
  setText("fault", "");
  setText("unit", poll?.unit ? `, in ${poll.unit}` : "");
  $("figure").value = "";
  $("parts").replaceChildren();
  if (poll?.kind !== "note" || !poll.open) return;
  setText("frame", `The count includes ${poll.frame} tokens that frame every message, as an envelope does.`);
  $("words").maxLength = poll.longest;
  $("words").value = draft() ?? poll.mine ?? "";
  drawReading({ tokens: 0, marked: UNREAD });
  if ($("words").value) read();
}

const cost = (option) => element("small", `+${option.tokens}`);
const picked = () => [...$("items").querySelectorAll(":checked")].map((box) => box.value);

function drawChoices([, options]) {
  const vote = (option) => () => send({ picks: [option.key] });
  return options.map((option) =>
    element("button", { type: "button", onclick: vote(option) }, option.text, cost(option)),
  );
}

function drawCarry({ id, options }) {
  const before = $("items").dataset.poll === id ? picked() : [];
  const box = ({ key }) => element("input", { type: "checkbox", value: key, checked: before.includes(key) });
  const item = (option) => element("label.tick", box(option), element("span", option.text), cost(option));
  $("items").dataset.poll = id;
  redraw($("items"), [id, options], () => options.map(item));
  weigh();
}

function weigh() {
  const { options, allowance } = state.poll;
  const keys = picked();
  const tokens = options.reduce((sum, option) => sum + (keys.includes(option.key) ? option.tokens : 0), 0);
  $("packed").disabled = !tokens || tokens > allowance;
  setText("packed", `${tokens > allowance ? "Too much" : "Vote to carry"}: ${tokens} of ${allowance} tokens`);
}

// One request at a time, so a slow network never builds a queue. Tokens come at once, and marks when read.
async function read() {
  if (isReading) return;
  isReading = true;
  try {
    for (let marked, wait = 100; marked !== $("words").value && state.poll?.open; await pause(wait)) {
      const [poll, text] = [state.poll.id, $("words").value];
      const reading = await call("read", { poll, text });
      if (state.poll?.id !== poll || !state.poll.open) break;
      drawReading(reading);
      marked = reading.marked ? text : undefined;
      wait = reading.marked || text !== $("words").value ? 200 : Math.min(wait * 1.5, 2000);
    }
  } catch (error) {
    setText("fault", reasonFor(error));
  }
  isReading = false;
}

function drawReading({ tokens, marked }) {
  const { allowance, facts } = state.poll;
  const isOver = tokens > allowance;
  const points = marked && marked.score !== null ? `, ${plural(marked.score, "point")}` : "";
  setText("count", `${tokens} of ${allowance} tokens${isOver ? ", too long" : points}`);
  $("count").className = isOver ? "fault" : "";
  Object.assign($("meter"), { max: allowance, value: tokens });
  if (!marked) return;
  const { held, wrong, unplaced, why, overruled = [] } = marked;
  const fact = (label) => {
    if (wrong.includes(label)) return element("li.no", `× ${label} (you have it wrong)`);
    return held.includes(label) ? element("li.yes", `✓ ${label}`) : element("li", `○ ${label}`);
  };
  $("facts").replaceChildren(...[...new Set([...facts, ...held, ...wrong])].map(fact));
  $("parts").replaceChildren(
    ...overruled.map((label) => element("p", `The teacher has decided “${label}”.`)),
    ...unplaced.map((part) => element("p", `“${part}” ${why[part]}`)),
  );
}

async function send(answer) {
  if (isSending) return;
  isSending = true;
  const poll = state.poll.id;
  try {
    setText("fault", "");
    if ($("name").value !== state.name) await sendName();
    const next = await call("answer", { poll, ...answer });
    if (next.version >= state.version) show(next);
    $("told").scrollIntoView({ block: "nearest" });
  } catch (error) {
    setText("fault", reasonFor(error));
    $("fault").scrollIntoView({ block: "nearest" });
  }
  isSending = false;
}

const sendName = () =>
  call("name", { text: $("name").value }).catch((error) => setText("fault", reasonFor(error)));

function onSubmit(id, answer) {
  $(id).onsubmit = (event) => {
    event.preventDefault();
    send(answer());
  };
}

onSubmit("guess", () => ({ text: $("figure").value }));
onSubmit("note", () => ({ text: $("words").value }));
onSubmit("carry", () => ({ picks: picked() }));
$("items").onchange = weigh;
$("name").onchange = sendName;
$("words").oninput = () => {
  draft($("words").value);
  setText("fault", "");
  setText("told", standing(state.poll));
  read();
};

follow("state", show);
