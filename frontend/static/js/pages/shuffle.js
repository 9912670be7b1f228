/** Runs the shuffle again from the revealed seed, and compares it with the game. */

import { find, icon, pageData } from "../dom.js";
import { shuffle } from "../engine/cards.js";
import { sha256 } from "../engine/sha256.js";
import { gettext, ngettext } from "../i18n.js";
import { looseCard } from "../table/face.js";

/** @type {{seed: string, commitment: string, cards: (string | null)[]}} */
const { seed, commitment, cards } = pageData("game");
const deck = shuffle(seed, cards.length);

/** @param {string} selector @param {boolean} holds @param {string} yes @param {string} no */
function report(selector, holds, yes, no) {
  find(selector).classList.add(holds ? "success" : "error");
  find(selector).append(icon(holds ? "check" : "close"), " ", holds ? yes : no);
}

const allInPlace = ngettext(
  "The card seen in the game is where the seed puts it.",
  "All %(count)s cards seen in the game are where the seed puts them.",
  cards.filter(Boolean).length,
);
report(
  "#commitment-check",
  sha256(seed) === commitment,
  gettext("The seed matches the commitment."),
  gettext("The seed does not match the commitment."),
);
report(
  "#deck-check",
  cards.every((card, at) => !card || card === deck[at]),
  allInPlace,
  gettext("The cards seen in the game are not the ones that the seed gives."),
);
find("#deck").append(...deck.map(looseCard));
