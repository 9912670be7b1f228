/** What may be taken, and where it goes, in each family of games. A face not seen yet matches nothing. */

import { KING } from "./cards.js";

/**
 * @typedef {object} Matching
 * @property {(position: Position) => number[]} playable the cards that a move may take
 * @property {(position: Position) => number[][]} removals the cards of each move allowed
 * @property {boolean} ontoWaste whether a card taken becomes the waste's top card
 */

/** Pyramid: a King, or two cards that make 13. @type {Matching} */
const thirteens = {
  playable: ({ free, waste, stock, rules }) => [
    ...free,
    ...waste.slice(-1),
    ...stock.slice(0, rules.open_stock ? 1 : 0),
  ],
  removals(position) {
    const { playable } = position;
    const open = playable.flatMap((at, index) => {
      if (position.rank(at) === KING) return [[at]];
      return playable
        .slice(index + 1)
        .filter((other) => make13(position, at, other))
        .map((other) => [at, other]);
    });
    return position.rules.overlap ? [...open, ...overlappingPairs(position)] : open;
  },
  ontoWaste: false,
};

/** Tri-Peaks and Golf: a free card next in rank to the waste's top card. @type {Matching} */
const neighbours = {
  playable: ({ free }) => free,
  removals: (position) =>
    position.free.filter((at) => position.wanted.includes(position.rank(at))).map((at) => [at]),
  ontoWaste: true,
};

export const MATCHINGS = { thirteens, neighbours };

/** @param {Position} position @param {number} first @param {number} second */
function make13(position, first, second) {
  return position.rank(first) + position.rank(second) === KING;
}

/** Each card that makes 13 with its one cover, if that is free. @param {Position} position */
function overlappingPairs(position) {
  const { rules, left, free } = position;
  return rules.slots.flatMap((slot, at) => {
    const [cover, other] = slot.covers.filter((each) => left[each]);
    return left[at] && other === undefined && free.includes(cover) && make13(position, at, cover)
      ? [[at, cover]]
      : [];
  });
}
