/** Why a tap, a drag or a key made no move, for a screen reader. */

import { KING } from "../engine/cards.js";
import { gettext } from "../i18n.js";
import { cardName, rankName } from "./face.js";

/** @param {Position} position @param {number} at */
export function whyNotPickable(position, at) {
  if (!position.cards[at]) return gettext("That card is still turning over.");
  if (at === position.top) return whatFits(position);
  return gettext("The %(card)s is covered.", { card: cardName(position.cards[at]) });
}

/** @param {Position} position @param {number} at */
export function whyNotOnWaste(position, at) {
  if (position.isHeld) return gettext("The waste’s card is still turning over.");
  return gettext("The %(card)s does not go on the %(top)s.", {
    card: cardName(position.cards[at]),
    top: cardName(position.cards[position.top ?? at]),
  });
}

/** @param {Position} position @param {number} first @param {number} second */
export function whyNoPair(position, first, second) {
  const [card, other] = [first, second].map((at) => cardName(position.cards[at]));
  if (position.rank(first) + position.rank(second) !== KING)
    return gettext("%(card)s and %(other)s do not make 13.", { card, other });
  return Math.min(first, second) >= position.rules.slots.length
    ? gettext("%(card)s and %(other)s cannot pair, as both are in the stock.", { card, other })
    : gettext("%(card)s and %(other)s cannot pair, as one is still covered.", { card, other });
}

/** @param {Position} position */
function whatFits({ wanted }) {
  const [rank, other] = wanted.map(rankName);
  if (!rank) return gettext("Nothing goes on a King.");
  return other
    ? gettext("Any %(rank)s or %(other)s goes here.", { rank, other })
    : gettext("Any %(rank)s goes here.", { rank });
}
