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
  if (!turns) return gettext("Take %(cards)s.", { cards });
  if (line.slice(0, turns).includes("recycle")) return gettext("Go round the stock, then take %(cards)s.", { cards });
  if (turns === 2) return gettext("Draw twice, then take %(cards)s.", { cards });
  return ngettext("Draw once, then take %(cards)s.", "Draw %(count)s times, then take %(cards)s.", turns, { cards });
}

/**
 * What a line does with a card that was played too soon.
 * @param {Position} position @param {string[]} line @param {number[]} played
 */
export function savingWords(position, line, played) {
  const removals = line.map(positionsOf);
  for (const at of played.toReversed()) {
    const partner = removals.find((taken) => taken.includes(at))?.find((other) => other !== at);
    if (partner !== undefined && partner < position.rules.slots.length && !played.includes(partner)) {
      return gettext("To keep it alive, save the %(rank)s for %(card)s.", { rank: rankName(position.rank(at)), card: cardWords(position, partner) });
    }
  }
  return null;
}

/** @param {Position} position @param {number} at */
export function cardWords(position, at) {
  const { slots, pyramid_size } = position.rules;
  const rank = rankName(position.rank(at));
  if (at >= slots.length) return at < position.cursor ? gettext("the %(rank)s on the waste", { rank }) : gettext("the %(rank)s on the stock", { rank });
  if (at >= pyramid_size) return gettext("the %(rank)s in column %(column)s", { rank, column: slots[at].x / 2 + 1 });
  const isTwin = (/** @type {number} */ other) => other !== at && slots[other].row === slots[at].row && position.rank(other) === position.rank(at);
  const hasTwin = position.left.slice(0, pyramid_size).some((left, other) => left && isTwin(other));
  const card = hasTwin ? cardName(position.cards[at]) : rank;
  return at ? gettext("the %(card)s in row %(row)s", { card, row: slots[at].row + 1 }) : gettext("the %(rank)s at the peak", { rank });
}
