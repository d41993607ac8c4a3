// Runs inside the preview, and hands its game to the workbench.

import { game } from "./main.js";
import { settings } from "./settings.js";
import { sound } from "./sound.js";

settings.typing = false; // an edit should show at once

// The page is drawn again as the author types, and must take neither the cursor nor the browser's Back.
const { focus } = HTMLElement.prototype;
HTMLElement.prototype.focus = function (options) {
  if (document.hasFocus()) focus.call(this, options);
};
history.pushState = history.replaceState = history.go = () => {};

frameElement?.dispatchEvent(new CustomEvent("game", { detail: { game, sound } }));
