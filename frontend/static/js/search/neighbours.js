/** A depth-first search of Tri-Peaks and Golf. */

import { removal } from "../engine/position.js";

/** @param {Position} position @param {import("./layout.js").Layout} layout @returns {string[] | null} a line that wins */
export function searchNeighbours(position, layout) {
  const { ranks } = layout;
  /** @type {Map<number, number>} */
  const lostFrom = new Map();
  /** Last move first. @type {string[]} */
  const line = [];

  /** @param {number} top the waste's rank @param {number} cursor @returns {boolean} */
  function wins(top, cursor) {
    if (!layout.shape) return true;
    const state = layout.shape * 16 + top;
    // With more cards to draw a player can do all that they could with fewer.
    if ((lostFrom.get(state) ?? Infinity) <= cursor) return false;
    layout.visit();
    for (const at of layout.free().reverse()) {
      if (!position.rules.goes_on[top].includes(ranks[at])) continue;
      layout.take([at]);
      const won = wins(ranks[at], cursor);
      layout.putBack([at]);
      if (won) return line.push(removal(at)) > 0;
    }
    if (cursor < ranks.length && wins(ranks[cursor], cursor + 1)) return line.push("draw") > 0;
    lostFrom.set(state, cursor);
    return false;
  }

  return wins(ranks[position.top ?? 0], position.cursor) ? line.reverse() : null;
}
