/**
 * The counting game, as in `games.solver.counting`: any stock card may be played at any time.
 * It is never harder than the real game, so a position that is lost here is lost there.
 */

import { KING } from "../engine/cards.js";
import { Layout } from "./layout.js";

/** @typedef {{taken: number[], partner: number}} Step Laid-out cards that go, and the rank that the stock must add, or 0. */

const PLAYOUTS = 200;

export class CountingGame {
  /** @type {Map<string, boolean>} */
  #known = new Map();

  /** @param {Layout} layout @param {Rules} rules */
  constructor(layout, rules) {
    this.layout = layout;
    this.overlap = rules.overlap;
    /** Whether every stock card must go, and can only go with a laid-out card. */
    this.needsPartners = rules.to_clear > rules.slots.length && !rules.open_stock;
  }

  /** Pairs inside the layout, then pairs with the stock; or a free King, which never hurts. @returns {Step[]} */
  steps() {
    const { ranks, slots, left } = this.layout;
    const free = this.layout.free().reverse();
    const king = free.find((at) => ranks[at] === KING);
    if (king !== undefined) return [{ taken: [king], partner: 0 }];
    const steps = [];
    for (const at of free) {
      for (const other of free)
        if (other < at && ranks[at] + ranks[other] === KING)
          steps.push({ taken: [at, other], partner: 0 });
    }
    for (let at = 0; this.overlap && at < slots.length; at++) {
      const [cover, other] = slots[at].covers.filter((each) => left[each]);
      if (
        left[at] &&
        other === undefined &&
        free.includes(cover) &&
        ranks[at] + ranks[cover] === KING
      )
        steps.push({ taken: [at, cover], partner: 0 });
    }
    for (const at of free) steps.push({ taken: [at], partner: KING - ranks[at] });
    return steps;
  }

  /** How many of these cards there are of each rank. @param {number[]} pile @returns {number[]} */
  supplyOf(pile) {
    const supply = Array(KING + 1).fill(0);
    for (const at of pile) supply[this.layout.ranks[at]] += 1;
    return supply;
  }

  /** @param {number[]} supply @returns {boolean} */
  wins(supply) {
    const { layout } = this;
    if (
      this.needsPartners &&
      supply.some((count, rank) => rank < KING && count > layout.held[KING - rank])
    )
      return false;
    if (!layout.shape) return true;
    const state = layout.shape + String.fromCharCode(...supply);
    const known = this.#known.get(state);
    if (known !== undefined) return known;
    layout.visit();
    const won = this.steps().some(({ taken, partner }) => {
      if (partner && !supply[partner]) return false;
      layout.take(taken);
      const wins = this.wins(partner ? supply.with(partner, supply[partner] - 1) : supply);
      layout.putBack(taken);
      return wins;
    });
    this.#known.set(state, won);
    return won;
  }
}

/** The share of playouts that two simple strategies win, as `games.solver.dealing.measure_ease` has it. @param {Position} position */
export function measureEase(position) {
  let wins = 0;
  for (let playout = 0; playout < PLAYOUTS; playout++)
    wins += Number(playOut(position, playout % 2 === 1));
  return wins / PLAYOUTS;
}

/** @param {Position} position @param {boolean} counts whether the player knows which pairs the stock can cover */
function playOut(position, counts) {
  const layout = new Layout(position, 0);
  const game = new CountingGame(layout, position.rules);
  const supply = game.supplyOf([...position.waste, ...position.stock]);
  while (layout.shape) {
    /** @type {Step[][]} */
    const choices = [[], [], [], []];
    const [needed, covered, inside, fromStock] = choices;
    for (const step of game.steps()) {
      const rank = layout.ranks[step.taken[0]];
      const isShort = !counts || layout.held[rank] > supply[KING - rank];
      if (!step.partner) (isShort ? needed : inside).push(step);
      else if (supply[step.partner]) (isShort ? fromStock : covered).push(step);
    }
    const best = choices.find((steps) => steps.length);
    if (!best) return false;
    const { taken, partner } = best[Math.floor(Math.random() * best.length)];
    layout.take(taken);
    if (partner) supply[partner] -= 1;
  }
  return true;
}
