/** The pack as keys to tap, and the same cards typed. */

import { element } from "../dom.js";
import { RANKS, SUITS } from "../engine/cards.js";
import { shortcutOf } from "../keyboard.js";
import { cardFace, cardName } from "../table/face.js";
import { rove } from "./roving.js";

/** Black and red by turns, so that a row is hard to mistake for its neighbour. */
const SUIT_ROWS = "SHCD";

export class Keypad {
  /** @param {HTMLElement} container @param {(card: string) => void} onCard */
  constructor(container, onCard) {
    const rows = [...SUIT_ROWS].map((suit) =>
      [...RANKS].map((rank) => {
        const card = rank + suit;
        const key = element(
          "button",
          { type: "button", "data-key": card, "aria-label": cardName(card) },
          cardFace(card),
        );
        key.addEventListener("click", () => onCard(card));
        return key;
      }),
    );
    this.keys = rows.flat();
    container.append(...this.keys);
    rove(rows);
  }

  /** A used key still answers, by saying where its card is. @param {import("./sheet.js").Sheet} sheet */
  show(sheet) {
    for (const key of this.keys) {
      const used = !sheet.spare(key.dataset.key ?? "");
      key.classList.toggle("used", used);
      key.setAttribute("aria-pressed", String(used));
    }
  }
}

/** Gives a function that takes keys, and a card for each rank then suit. @param {(card: string) => void} onCard */
export function cardTyping(onCard) {
  let rank = "";
  /** @param {KeyboardEvent} event @returns {boolean} whether the key was part of a card */
  return (event) => {
    const key = shortcutOf(event);
    // "10" is a ten, and "1" alone an Ace.
    const typed = { 1: "A", 0: "T" }[key] ?? key;
    if (typed.length === 1 && RANKS.includes(typed)) {
      rank = typed;
      return true;
    }
    if (!rank || typed.length > 1 || !SUITS.includes(typed)) return false;
    onCard(rank + typed);
    rank = "";
    return true;
  };
}
