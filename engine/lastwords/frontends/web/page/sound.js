// A story's sounds. Nothing is heard before the player has touched the page, or while it is muted.

import { fill, icon, tool } from "./dom.js";
import { recall, remember } from "./local.js";
import { addressOf, words } from "./site.js";

// One element for each, since Safari lets an element play by itself only once a tap has started it.
const once = new Audio();
const round = new Audio();
round.loop = true;

/** @type {Map<string, Promise<string>>} */
const sources = new Map();
/** @type {HTMLElement[]} */
const muteButtons = [];
let loopAddress = "";
let hasActed = false;
let isMuted = recall("sound") === "off";

for (const act of ["click", "keydown"]) addEventListener(act, noteAct, { capture: true });
document.addEventListener("visibilitychange", follow);

export const sound = {
  /** @param {string} file */
  async play(file) {
    if (!mayPlay() || !addressOf(file)) return;
    once.src = await sourceOf(addressOf(file));
    if (mayPlay()) start(once);
  },

  /** Plays until the next. With no file, there is silence. @param {string} file */
  async loop(file) {
    const address = addressOf(file);
    if (address === loopAddress) return;
    loopAddress = address;
    const source = address && (await sourceOf(address));
    if (address !== loopAddress) return;
    if (source) round.src = source;
    follow();
  },
};

export function muteButton() {
  const node = tool("sound", words("web.mute"), () => {
    isMuted = !isMuted;
    remember("sound", isMuted ? "off" : "on");
    follow();
    muteButtons.forEach(showMuting);
  });
  muteButtons.push(node);
  showMuting(node);
  return node;
}

/** @param {HTMLElement} node */
function showMuting(node) {
  node.setAttribute("aria-pressed", String(isMuted));
  fill(node, icon(isMuted ? "muted" : "sound"));
}

function noteAct() {
  if (!hasActed) for (const audio of [once, round]) audio.load();
  hasActed = true;
  follow();
}

function mayPlay() {
  return hasActed && !isMuted && !document.hidden;
}

function follow() {
  if (!mayPlay()) once.pause();
  if (!mayPlay() || !loopAddress) round.pause();
  else if (round.paused) start(round);
}

/** A browser may refuse, or not know the format. The story goes on in silence. @param {HTMLAudioElement} audio */
function start(audio) {
  audio.play().catch(() => {});
}

/** The file is fetched whole: a browser streams sound in ranges, which the offline copy does not serve.
 * @param {string} address */
async function sourceOf(address) {
  if (!sources.has(address)) {
    const fetched = fetch(address).then(async (answer) => URL.createObjectURL(await answer.blob()));
    sources.set(
      address,
      fetched.catch(() => ""),
    );
  }
  return sources.get(address) ?? "";
}
