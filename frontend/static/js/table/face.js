/** What a card is called, and how it looks. Its size is its font size: a face is 1em wide. */

import { element, find, svgElement } from "../dom.js";
import { rankOf, SUITS } from "../engine/cards.js";
import { gettext } from "../i18n.js";

const RANK_NAMES = [
  gettext("Ace"),
  gettext("2"),
  gettext("3"),
  gettext("4"),
  gettext("5"),
  gettext("6"),
  gettext("7"),
  gettext("8"),
  gettext("9"),
  gettext("10"),
  gettext("Jack"),
  gettext("Queen"),
  gettext("King"),
];
/** Each is translated whole, as a rank's form can depend on its suit. */
const CARD_NAMES = [
  [
    gettext("Ace of clubs"),
    gettext("Ace of diamonds"),
    gettext("Ace of hearts"),
    gettext("Ace of spades"),
  ],
  [gettext("2 of clubs"), gettext("2 of diamonds"), gettext("2 of hearts"), gettext("2 of spades")],
  [gettext("3 of clubs"), gettext("3 of diamonds"), gettext("3 of hearts"), gettext("3 of spades")],
  [gettext("4 of clubs"), gettext("4 of diamonds"), gettext("4 of hearts"), gettext("4 of spades")],
  [gettext("5 of clubs"), gettext("5 of diamonds"), gettext("5 of hearts"), gettext("5 of spades")],
  [gettext("6 of clubs"), gettext("6 of diamonds"), gettext("6 of hearts"), gettext("6 of spades")],
  [gettext("7 of clubs"), gettext("7 of diamonds"), gettext("7 of hearts"), gettext("7 of spades")],
  [gettext("8 of clubs"), gettext("8 of diamonds"), gettext("8 of hearts"), gettext("8 of spades")],
  [gettext("9 of clubs"), gettext("9 of diamonds"), gettext("9 of hearts"), gettext("9 of spades")],
  [
    gettext("10 of clubs"),
    gettext("10 of diamonds"),
    gettext("10 of hearts"),
    gettext("10 of spades"),
  ],
  [
    gettext("Jack of clubs"),
    gettext("Jack of diamonds"),
    gettext("Jack of hearts"),
    gettext("Jack of spades"),
  ],
  [
    gettext("Queen of clubs"),
    gettext("Queen of diamonds"),
    gettext("Queen of hearts"),
    gettext("Queen of spades"),
  ],
  [
    gettext("King of clubs"),
    gettext("King of diamonds"),
    gettext("King of hearts"),
    gettext("King of spades"),
  ],
];

/** @param {number} rank */
export function rankName(rank) {
  return RANK_NAMES[rank - 1];
}

/** @param {string | null} card */
export function cardName(card) {
  return card ? CARD_NAMES[rankOf(card) - 1][SUITS.indexOf(card[1])] : gettext("Face-down card");
}

/** @param {string | null} card `null` for the back */
export function cardFace(card) {
  if (!card) return element("span", { class: "face back" });
  const [rank, suit] = card;
  return element(
    "span",
    {
      class: "DH".includes(suit) ? "face red" : "face",
      "data-rank": rank === "T" ? "10" : rank,
      "data-suit": suit,
    },
    drawing(`suit-${suit}`, "suit"),
    drawing("JQK".includes(rank) ? `court-${rank}` : `suit-${suit}`, "emblem"),
  );
}

/** A copy of a symbol of the sprite, which is half the elements of a `<use>` of it. @param {string} id @param {string} className */
function drawing(id, className) {
  return svgElement(
    "svg",
    { class: className, viewBox: "0 0 100 100", "aria-hidden": "true" },
    // eslint-disable-next-line no-restricted-syntax -- a selector, not words
    find(`#${id} > path`).cloneNode(),
  );
}

/** A card to show in running text or an illustration. @param {string} card */
export function looseCard(card) {
  return element(
    "span",
    { class: "loose-card", role: "img", "aria-label": cardName(card) },
    cardFace(card),
  );
}

/** Draw a card in each element that has a `data-card`. */
export function drawLooseCards() {
  for (const holder of document.querySelectorAll("[data-card]")) {
    holder.replaceChildren(looseCard(holder.getAttribute("data-card") ?? ""));
  }
}
