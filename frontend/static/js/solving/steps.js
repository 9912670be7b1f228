/** A solution as steps that someone can follow with cards of their own. */

import { positionsOf } from "../engine/position.js";
import { gettext, ngettext } from "../i18n.js";
import { cardWords, lineWords } from "../review/line-words.js";
import { rankName } from "../table/face.js";

/**
 * @typedef {object} Step
 * @property {Position} position before it
 * @property {number} made how many moves lead there
 * @property {number[]} taken none, if it turns the stock
 * @property {string} words
 */

/**
 * Draws in a row are one step. If the stock's order is not known, they are no step at all.
 * @param {Position} dealt @param {string[]} moves @param {boolean} knowsStock @returns {Step[]} ending with the win
 */
export function stepsOf(dealt, moves, knowsStock) {
  const steps = [];
  let position = dealt;
  for (const [made, move] of moves.entries()) {
    const taken = positionsOf(move);
    if (taken.length)
      steps.push({ position, made, taken, words: removalStep(position, move, knowsStock) });
    else if (knowsStock && move !== moves[made - 1])
      steps.push({ position, made, taken, words: turnStep(moves.slice(made)) });
    position = position.play(move);
  }
  return [...steps, { position, made: moves.length, taken: [], words: gettext("That wins it.") }];
}

/** @param {Position} position @param {string} move @param {boolean} knowsStock */
function removalStep(position, move, knowsStock) {
  const [at, partner] = positionsOf(move);
  if (knowsStock || !(partner >= position.rules.slots.length)) return lineWords(position, [move]);
  return gettext("Draw until any %(rank)s shows, and take it with %(card)s.", {
    rank: rankName(position.rank(partner)),
    card: cardWords(position, at),
  });
}

/** @param {string[]} rest of the solution */
function turnStep(rest) {
  if (rest[0] === "recycle") return gettext("Turn the waste over, to go through the stock again.");
  const draws = rest.findIndex((move) => move !== "draw");
  return draws === 2
    ? gettext("Draw twice.")
    : ngettext("Draw once.", "Draw %(count)s times.", draws);
}
