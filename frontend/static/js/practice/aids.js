/** What play with undo shows beside the table: the light, the hint and the counts. */

import { element, find, icon } from "../dom.js";
import { KING, RANKS } from "../engine/cards.js";
import { gettext } from "../i18n.js";
import { lineWords } from "../review/line-words.js";

const LIGHTS = {
  winnable: ["check", gettext("Still winnable")],
  unwinnable: ["close", gettext("Cannot be won")],
  unknown: ["help", gettext("Too deep to tell")],
  asking: ["clock", gettext("Checking…")],
  failed: ["help", gettext("No answer")],
};

/** @param {import("./advisor.js").Advice} advice @param {Position} position @param {boolean} canUndo */
export function hintWords({ verdict, line }, position, canUndo) {
  if (verdict === "winnable") return lineWords(position, line);
  if (verdict === "unknown")
    return gettext("There are too many ways on to be sure. Ask again in a move or two.");
  return canUndo
    ? gettext("No move wins from here. Undo, and try another way.")
    : gettext("This deal cannot be won.");
}

/** @param {keyof typeof LIGHTS} state */
export function showLight(state) {
  const light = find("#light");
  if (light.dataset.state === state) return;
  const [iconName, words] = LIGHTS[state];
  light.dataset.state = state;
  light.replaceChildren(
    icon(iconName),
    element("span", state === "asking" ? { "aria-hidden": "true" } : {}, words),
  );
}

/** How many pairs of each two ranks the stock cannot supply. @param {Position} position */
export function showCounts(position) {
  const index = (/** @type {number} */ rank) => RANKS[rank - 1].replace("T", "10");
  const rows = [1, 2, 3, 4, 5, 6].map((low) => {
    const count = position.unsupplied(low);
    const ranks = element("dt", {}, `${index(low)}+${index(KING - low)}`);
    return element(
      "div",
      count ? { class: "needed" } : {},
      ranks,
      element("dd", {}, String(count)),
    );
  });
  find("#counts dl").replaceChildren(...rows);
}
