// The projector. It is sent nothing that the room may not see.

import { edit, followStage, order } from "./controls.js";
import { drawBody, drawExhibit, drawFoot } from "./exhibits.js";
import { $, countDown, element, follow, plural, redraw, setText } from "./shared.js";

// Sizes of type, in pixels of a slide 1280 wide. Below READABLE, a long list loses items before it shrinks.
const LARGEST = 40;
const READABLE = 26;
const SMALLEST = 12;
const TOOLS_SHOWN_FOR = 4000;
const WIDE = ["Strips", "Pair", "Shares", "Columns"];

let stage = {};
let resting;

function show(next) {
  const page = next.ended ? FAREWELL : next.atDoor ? DOORWAY : next.page;
  const isPolling = Boolean(next.answers) && page === next.page && page.is_question;
  const hasPanel = isPolling && (next.answers.open || (next.answers.judged ?? Infinity) < next.answers.count);
  const isNew = page.title !== $("title").textContent;
  $("slide").classList.toggle("arriving", isNew);
  if (isNew && stage.page && !resting) document.body.classList.add("resting"); // turned from another page
  stage = next;
  followStage(stage);
  setText("section", page.section);
  setText("corner", page.corner ? `Join at ${page.corner}` : "");
  setText("place", page.place?.[1] ? `${page.place[0]} of ${page.place[1]}` : "");
  setText("title", page.title);
  setText("status", next.ended ? "" : next.page.status);
  $("title").className = `${page.is_question ? "question" : ""} ${page.title.length > 90 ? "long" : ""}`;
  $("progress").value = stage.progress;
  $("panel").hidden = !hasPanel;
  $("panel").classList.toggle("slim", !stage.answers?.chart);
  countDown(stage.seconds);
  if (hasPanel) redraw($("answers"), [stage.answers, stage.students], drawAnswers);
  redraw($("foot"), [page.sentence, page.source], () => drawFoot(page));
  if (page === DOORWAY) {
    redraw($("body"), [stage.door, stage.students], drawDoor);
  } else {
    const headlines = page.headlines.filter((each) => !hasPanel || each.figure !== "?");
    redraw($("body"), [page.exhibits, headlines], () => drawBody({ ...page, headlines }));
  }
  const isWide = page.exhibits.some((each) => WIDE.includes(each.kind)) || page.headlines.length > 2;
  $("body").className = isWide || hasPanel ? "" : "beside";
  fit();
}

const BLANK = { section: "Last Words", headlines: [], exhibits: [] };
const DOORWAY = { ...BLANK, title: "Join the class" };
const FAREWELL = { ...BLANK, title: "The class has ended" };

function drawDoor([door, students]) {
  const [address, code] = door.address.split("/");
  return element(
    "div.door",
    element("img", { src: `qr.svg?for=${address}`, alt: "A QR code for this room" }),
    element(
      "div",
      element("p", "On this Wi-Fi, scan the code or go to"),
      element("p.address", `${address}/`, element("b", code)),
      element("p.joined", `${students} joined`),
      element(
        "p.names",
        door.names.reverse().map((name) => element("span", name)),
      ),
      element("p.source", door.print.join(" ")),
    ),
  );
}

function drawAnswers([{ count, judged, chart }, students]) {
  const isJudging = judged !== null && judged < count;
  return [
    element(
      "p.count",
      element("b", `${count}`),
      ` of ${students} ${judged === null ? "answered" : "handed in"}`,
    ),
    chart && count && drawExhibit(chart),
    isJudging && element("p.quiet", `${judged} of ${plural(count, "note")} judged`),
    isJudging && element("progress", { max: count, value: judged, ariaLabel: "Notes judged" }),
  ];
}

// The largest type at which the slide's middle fits.
function fit() {
  const body = $("body");
  const fitsAt = (size) => {
    body.style.setProperty("--size", size);
    return body.scrollHeight <= body.clientHeight + 1 && body.scrollWidth <= body.clientWidth + 1;
  };
  body.classList.remove("unwrapped");
  const list = body.querySelector(".trims");
  const items = list ? [...list.children] : [];
  if (list?.classList.contains("from-end")) items.reverse();
  list?.classList.remove("trimmed");
  for (const item of items) item.hidden = false;
  while (items.length > 1 && !fitsAt(READABLE)) {
    for (const item of items.splice(-Math.ceil(items.length / 12))) item.hidden = true;
    list.classList.add("trimmed");
  }
  body.classList.add("unwrapped");
  body.classList.toggle("unwrapped", fitsAt(READABLE));
  let [low, high] = [SMALLEST, LARGEST];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fitsAt(middle)) low = middle;
    else high = middle - 1;
  }
  fitsAt(low);
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

function pairPhone() {
  $("teachers-code").src = `qr.svg?teacher=${stage.door.address}`;
  setText("teachers-address", `${stage.door.address}/teacher`);
  $("pairing").hidden = false;
  edit("pair");
}

const step = (verb) => () => order(verb);
const blank = () => document.body.classList.toggle("blank");

// Clickers send Page Down and Page Up or the arrows, "b" or "." for a blank screen, and F5 to start a show.
const KEYS = [
  [["arrowright", "arrowdown", "pagedown", " ", "enter", "n"], step("next")],
  [["arrowleft", "arrowup", "pageup", "backspace", "p"], step("back")],
  [["home"], () => order("go", { number: -1 })],
  [["f", "f5"], toggleFullScreen],
  [["b", "."], blank],
  [["l"], () => document.documentElement.classList.toggle("light")],
  [["c"], () => edit("count")],
  [["w"], () => edit("words")],
  [["+", "="], () => order("scale", { number: 1 })],
  [["-"], () => order("scale", { number: -1 })],
  [["r"], step("reset")],
  [["x"], () => order("extras", { on: !stage.extras })],
  [["a"], () => order(stage.atDoor ? "address" : "ask_again")],
  [["j"], () => order("doorway", { on: !stage.atDoor })],
  [["o"], step("reopen")],
  [["e"], step("episode")],
  [["t"], () => (stage.door ? pairPhone() : open("teacher", "teacher"))],
  [["?", "h"], () => $("keys").showModal()],
  [[..."0123456789"], typeDigit],
];

function typeDigit(text) {
  if (stage.choices.length) order("choose", { text });
  else if (stage.atContents) order("lesson", { text });
  else edit("guess", text);
}

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const isForAControl =
    event.target.closest("form, dialog") || (event.target.closest("nav") && ["enter", " "].includes(key));
  const action = KEYS.find(([keys]) => keys.includes(key))?.[1];
  if (!action || isForAControl || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  document.body.classList.add("resting");
  if (document.body.classList.contains("blank")) blank();
  else action(key);
});

addEventListener("paste", (event) => {
  if (event.target.closest?.("form")) return;
  event.preventDefault();
  edit("count", event.clipboardData.getData("text"));
});

addEventListener("pointermove", () => {
  document.body.classList.remove("resting");
  clearTimeout(resting);
  resting = setTimeout(() => document.body.classList.add("resting"), TOOLS_SHOWN_FOR);
});

// After a click, Space and Enter are the clicker's again.
$("tools").onclick = (event) => event.detail && event.target.blur();
$("full").onclick = toggleFullScreen;
$("pair").onclick = pairPhone;
$("help").onclick = () => $("keys").showModal();
$("editor").addEventListener("close", () => ($("pairing").hidden = true));
new ResizeObserver(fit).observe($("middle"));

follow("stage", show, { joins: false });
