// What a player is told when something goes wrong, or may: in their words, with the details folded away.

import { button, el, fill, find, tool } from "./dom.js";
import { recall, remember } from "./local.js";
import { openSheet } from "./sheet.js";
import { words } from "./site.js";

/** The message for whoever can mend it. @param {string} message */
export function details(message) {
  return el("details", "quiet", el("summary", "", words("web.details")), el("p", "quoted", message));
}

/** @param {Error} failure @param {boolean} hasStarted whether the engine ever ran */
export function showFailure(failure, hasStarted) {
  const isUnrunnable = /CompileError|SyntaxError|ReferenceError|RangeError|out of memory/i.test(
    failure.message,
  );
  let told = words("web.failed.loading");
  if (hasStarted) told = words("web.failed.fault");
  else if (isUnrunnable) told = words("web.failed.browser");
  const retry = button("button main", () => location.reload(), words("web.reload"));
  openSheet(words("web.failed"), [el("p", "prose", told), retry, details(failure.message)]);
}

/** Called after each save. @param {boolean} isStored @param {() => unknown} download */
export function warnOfStorage(isStored, download) {
  const banner = find("#banner");
  const warning = isStored ? fleetingStorage() : words("web.unsaved");
  const isShown = warning !== "" && warning !== recall("dismissed");
  if (banner.hidden !== isShown && banner.dataset.warning === warning) return;
  banner.hidden = !isShown;
  banner.dataset.warning = warning;
  const dismiss = () => {
    remember("dismissed", warning);
    banner.hidden = true;
  };
  fill(
    banner,
    el("p", "", warning),
    button("button", download, words("web.download")),
    isStored && tool("close", words("web.close"), dismiss),
  );
}

/** WebKit, which is every browser on an iPhone, drops a frame's storage when it closes, and a site's after a
 * week unvisited. No browser can be asked whether it does. */
function fleetingStorage() {
  if (!navigator.vendor.startsWith("Apple")) return "";
  return isInAnotherSite() ? words("web.fleeting.frame") : words("web.fleeting.week");
}

function isInAnotherSite() {
  try {
    return top?.location.origin !== location.origin;
  } catch {
    return true;
  }
}
