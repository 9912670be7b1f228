/** A depth-first search of Pyramid. The waste and the stock are one pile, of which `drawn` cards are the waste. */

import { KING } from "../engine/cards.js";
import { removal } from "../engine/position.js";
import { CountingGame } from "./counting.js";

/** @param {Position} position @param {import("./layout.js").Layout} layout @returns {string[] | null} a line that wins */
export function searchThirteens(position, layout) {
  const { rules } = position;
  const game = new CountingGame(layout, rules);
  const clearsPile = rules.to_clear > rules.slots.length;
  /** @type {Map<string, number>} */
  const earliestPass = new Map();
  /** Those of the win, last first. @type {string[]} */
  const removals = [];

  /** @param {number[]} pile @param {number} drawn @param {number} pass @returns {boolean} */
  function wins(pile, drawn, pass) {
    if (!layout.shape && !(clearsPile && pile.length)) return true;
    const state = layout.shape + String.fromCharCode(0, drawn, ...pile);
    // With more passes left a player can do all that they could with fewer.
    if ((earliestPass.get(state) ?? Infinity) <= pass) return false;
    earliestPass.set(state, rules.passes ? pass : 0);
    layout.visit();
    // One pass branches so little that counting would cost more than it saves.
    if ((rules.passes !== 1 || game.needsPartners) && !game.wins(game.supplyOf(pile))) return false;

    /** @type {(taken: number[], first: number, end: number, onPass: number) => boolean} */
    const winsBy = (taken, first, end, onPass) => {
      layout.take(taken);
      const won = wins(first === end ? pile : pile.toSpliced(first, end - first), first, onPass);
      layout.putBack(taken);
      if (won) removals.push(removal(...taken, ...pile.slice(first, end)));
      return won;
    };
    const steps = game.steps();
    for (const { taken, partner } of steps) {
      if (!partner && winsBy(taken, drawn, drawn, pass)) return true;
      if (!partner && taken.length === 1) return false;
    }
    for (const [first, end, onPass] of playableSlices(rules, pile.length, drawn, pass)) {
      const isPair = end - first === 2;
      const total = layout.ranks[pile[first]] + (isPair ? layout.ranks[pile[first + 1]] : 0);
      if (total === KING && winsBy([], first, end, onPass)) return true;
      if (
        !isPair &&
        steps.some(({ taken, partner }) => partner === total && winsBy(taken, first, end, onPass))
      )
        return true;
    }
    return false;
  }

  const [waste, stock] = [position.waste, position.stock].map((pile) =>
    pile.filter((at) => !onlyBlocks(position, at)),
  );
  return wins([...waste, ...stock], waste.length, position.pass)
    ? withTurns(position, removals.reverse())
    : null;
}

/** With one-card draws a King in the pile is of no use, so a line takes each as it shows. @param {Position} position @param {number} at */
function onlyBlocks(position, at) {
  return (
    position.rules.draw === 1 && at >= position.rules.slots.length && position.rank(at) === KING
  );
}

/**
 * Each slice of a pile that turning it can make playable, and on which pass.
 * @param {Rules} rules @param {number} size @param {number} drawn @param {number} pass
 */
function playableSlices({ open_stock, draw, passes }, size, drawn, pass) {
  const slices = [];
  for (const shown = new Set(); !shown.has(drawn);) {
    shown.add(drawn);
    if (drawn) slices.push([drawn - 1, drawn, pass]);
    if (open_stock && drawn < size) slices.push([drawn, drawn + 1, pass]);
    if (open_stock && drawn && drawn < size) slices.push([drawn - 1, drawn + 1, pass]);
    if (drawn < size) drawn = Math.min(drawn + draw, size);
    else if (pass !== passes) [drawn, pass] = [0, pass + 1];
  }
  return slices;
}

/** The removals, with the draws, recycles and Kings that lead to each. @param {Position} position @param {string[]} removals */
function withTurns(position, removals) {
  const line = [];
  while (!position.wonOnPass) {
    const king = position.playable.find((at) => onlyBlocks(position, at));
    const move =
      king === undefined
        ? (position.allows(removals[0]) && removals.shift()) || position.turn
        : removal(king);
    if (!move) throw new Error("search/line");
    line.push(move);
    position = position.play(move);
  }
  return line;
}
