/** The keyboard. Cards are buttons, so the browser turns Enter into a click. */

import { RANKS } from "../engine/cards.js";
import { gettext } from "../i18n.js";
import { shortcutOf } from "../keyboard.js";
import { rankName } from "./face.js";
import { announce, describeTable } from "./narrator.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
/** @type {Record<string, string>} */
const RANK_ALIASES = { 1: "A", 0: "T" };

/** @param {Table} table @param {boolean} wholePage as `Table` takes it */
export function listenToKeys(table, wholePage) {
  const { board } = table;

  /** @param {KeyboardEvent} event */
  function isForTable({ target, key, ctrlKey, metaKey, altKey }) {
    if (!table.enabled || ctrlKey || metaKey || altKey || !(target instanceof Element))
      return false;
    if (board.element.contains(target)) return true;
    if (!wholePage || target.closest("dialog, input, select, textarea")) return false;
    return key !== " " || !target.closest("button, summary");
  }

  /** Playable cards from left to right, then the waste and the stock. */
  function stops() {
    const { slots, pyramid_size } = board.rules;
    const order = (/** @type {number} */ at) =>
      at < pyramid_size
        ? slots[at].x
        : 100 + (slots[at]?.x ?? board.spread?.order.indexOf(at) ?? at);
    return table.pickable.toSorted((a, b) => order(a) - order(b));
  }

  /** @param {HTMLElement[]} among @param {number} step */
  function focusNext(among, step) {
    const here = among.findIndex((stop) => stop === document.activeElement);
    among.at(here < 0 ? Math.min(step, 0) : (here + step) % among.length)?.focus();
  }

  /** @param {number[]} positions @param {string} otherwise */
  function jumpTo(positions, otherwise) {
    if (positions.length)
      focusNext(
        positions.map((at) => board.cards[at]),
        1,
      );
    else announce(otherwise);
  }

  addEventListener("keydown", (event) => {
    const { position, piles } = board;
    if (!position || !isForTable(event)) return;
    const key = shortcutOf(event);
    const rank = [...RANKS].indexOf(RANK_ALIASES[key] ?? key) + 1;
    if (key === " " && !board.spread) {
      // A held key would run through a one-pass stock in a second.
      if (!event.repeat) table.turn();
    } else if (key === "Enter") {
      // So would Enter on the stock, and on a card it would play whichever got the focus next.
      if (!event.repeat) return;
    } else if (key in ARROWS) {
      focusNext(
        [...stops().map((at) => board.cards[at]), ...(piles ? [piles.button] : [])],
        ARROWS[key],
      );
    } else if (rank) {
      jumpTo(
        stops().filter((at) => position.rank(at) === rank),
        gettext("No %(rank)s is playable.", { rank: rankName(rank) }),
      );
    } else if (key === "W" && !board.spread) {
      jumpTo(position.waste.slice(-1), gettext("The waste is empty."));
    } else if (key === "R") {
      announce(describeTable(position));
    } else if (key === "Escape") {
      table.clear();
    } else {
      return;
    }
    event.preventDefault();
  });

  // Some browsers click a focused button when Space comes up, whatever happened when it went down.
  addEventListener("keyup", (event) => {
    if (event.key === " " && !board.spread && isForTable(event)) event.preventDefault();
  });
}
