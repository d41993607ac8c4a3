// The edges between panes, which can be dragged, or moved with the arrow keys.

import { el } from "./dom.js";

const SHARES = { least: 12, most: 70, step: 2 }; // of the window, in percent
const USUAL = { right: 33, bottom: 27 };

/** @param {string} property the CSS size that it sets @param {string} name @param {"right" | "bottom"} side */
export function divider(property, name, side) {
  const isUpright = side === "right";
  const node = el("div", {
    class: `divider ${side}`,
    role: "separator",
    tabindex: 0,
    "aria-label": name,
    "aria-orientation": isUpright ? "vertical" : "horizontal",
  });
  function set(share) {
    const within = Math.min(Math.max(share, SHARES.least), SHARES.most);
    node.ariaValueNow = within.toFixed(0);
    document.documentElement.style.setProperty(property, `${within}${isUpright ? "vw" : "vh"}`);
  }
  node.onpointerdown = (event) => {
    event.preventDefault();
    node.setPointerCapture(event.pointerId);
  };
  node.onpointermove = ({ pointerId, clientX, clientY }) => {
    if (node.hasPointerCapture(pointerId))
      set(100 * (1 - (isUpright ? clientX / innerWidth : clientY / innerHeight)));
  };
  node.onkeydown = ({ key }) => {
    const way = { ArrowLeft: 1, ArrowUp: 1, ArrowRight: -1, ArrowDown: -1 }[key];
    if (way) set(Number(node.ariaValueNow) + way * SHARES.step);
  };
  set(USUAL[side]);
  return node;
}
