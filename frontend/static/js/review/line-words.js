import { positionsOf } from "../engine/position.js";
import { gettext, ngettext, pgettext } from "../i18n.js";
import { cardName, rankName } from "../table/face.js";

/** The line's first removal, and how many draws and recycles lead to it. @param {string[]} line */
export function firstRemoval(line) {
  const turns = line.findIndex((move) => positionsOf(move).length);
  return { turns, positions: turns < 0 ? [] : positionsOf(line[turns]) };
}

/** `the 7 in row 3 with the 6 on the waste` @param {Position} position @param {number[]} positions */
export function removalWords(position, positions) {
  const [card, partner] = positions.map((at) => cardWords(position, at));
  return partner ? pgettext("cards to take", "%(card)s with %(partner)s", { card, partner }) : card;
}

/** `Draw twice, then take the 7 in row 3 with the 6 on the waste.` @param {Position} position @param {string[]} line */
export function lineWords(position, line) {
  const { turns, positions } = firstRemoval(line);
  const cards = removalWords(position.after(line.slice(0, turns)), positions);
  if (position.matching.ontoWaste) return playWords(turns, cards);
  if (!turns) return gettext("Take %(cards)s.", { cards });
  if (line.slice(0, turns).includes("recycle"))
    return gettext("Go round the stock, then take %(cards)s.", { cards });
  if (turns === 2) return gettext("Draw twice, then take %(cards)s.", { cards });
  return ngettext(
    "Draw once, then take %(cards)s.",
    "Draw %(count)s times, then take %(cards)s.",
    turns,
    { cards },
  );
}

/** @param {number} draws @param {string} card */
function playWords(draws, card) {
  if (!draws) return gettext("Play %(card)s.", { card });
  if (draws === 2) return gettext("Draw twice, then play %(card)s.", { card });
  return ngettext(
    "Draw once, then play %(card)s.",
    "Draw %(count)s times, then play %(card)s.",
    draws,
    { card },
  );
}

/**
 * What a line does with a card that was played too soon.
 * @param {Position} position @param {string[]} line @param {number[]} played
 */
export function savingWords(position, line, played) {
  const removals = line.map(positionsOf);
  for (const at of played.toReversed()) {
    const turn = removals.findIndex((taken) => taken.includes(at));
    // On the waste, a card is of use to the next one played.
    const partner = removals[position.matching.ontoWaste ? turn + 1 : turn]?.find(
      (other) => other !== at,
    );
    if (
      partner !== undefined &&
      partner < position.rules.slots.length &&
      !played.includes(partner)
    ) {
      return gettext("To keep it alive, save the %(rank)s for %(card)s.", {
        rank: rankName(position.rank(at)),
        card: cardWords(position, partner),
      });
    }
  }
  return null;
}

/** Its suit is named only where its rank and place fit two cards. @param {Position} position @param {number} at */
export function cardWords(position, at) {
  const { slots } = position.rules;
  const rank = rankName(position.rank(at));
  if (at >= slots.length)
    return at < position.cursor
      ? gettext("the %(rank)s on the waste", { rank })
      : gettext("the %(rank)s on the stock", { rank });
  const words = (/** @type {number} */ each) =>
    placedWords(position.rules, each, rankName(position.rank(each)));
  // A hint would give away a face-down twin, and nobody could mistake one for a card that shows.
  const isTwin = (/** @type {number} */ other) =>
    other !== at &&
    position.left[other] &&
    position.rank(other) === position.rank(at) &&
    (position.isFaceUp(other) || !position.isFaceUp(at));
  const hasTwin = slots.some((_, other) => isTwin(other) && words(other) === words(at));
  return hasTwin ? placedWords(position.rules, at, cardName(position.cards[at])) : words(at);
}

/** @param {Rules} rules @param {number} at @param {string} card */
function placedWords({ slots, pyramid_size, shape }, at, card) {
  if (at >= pyramid_size)
    return gettext("the %(card)s in column %(column)s", { card, column: slots[at].x / 2 + 1 });
  if (slots[at].row)
    return gettext("the %(card)s in row %(row)s", { card, row: slots[at].row + 1 });
  if (shape !== "peaks") return gettext("the %(card)s at the peak", { card });
  return [
    gettext("the %(card)s on the left peak", { card }),
    gettext("the %(card)s on the middle peak", { card }),
    gettext("the %(card)s on the right peak", { card }),
  ][at];
}
