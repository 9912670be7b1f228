/** Verdicts and winnable deals without the server. It has no DOM or network, so that Node can test it. */

import { shuffle } from "../engine/cards.js";
import { Position } from "../engine/position.js";
import { measureEase } from "./counting.js";
import { BudgetSpent, Layout } from "./layout.js";
import { searchNeighbours } from "./neighbours.js";
import { searchThirteens } from "./thirteens.js";

const SEARCHES = { thirteens: searchThirteens, neighbours: searchNeighbours };
/** A state of Tri-Peaks or Golf costs far less, so a budget buys more of them. */
const STATES_PER_UNIT = { thirteens: 1, neighbours: 5 };
const HINT_BUDGET = 400_000;
// Another shuffle is cheaper than a long search.
const DEAL_BUDGET = 10_000;
const MAX_DEALING_MS = 30_000;

/** @param {Position} position @returns {import("../practice/advisor.js").Advice} */
export function solve(position, budget = HINT_BUDGET) {
  try {
    const { matching } = position.rules;
    const line = SEARCHES[matching](
      position,
      new Layout(position, budget * STATES_PER_UNIT[matching]),
    );
    return { verdict: line ? "winnable" : "unwinnable", line: line ?? [] };
  } catch (fault) {
    if (fault instanceof BudgetSpent) return { verdict: "unknown", line: [] };
    throw fault;
  }
}

export function newSeed() {
  return [...crypto.getRandomValues(new Uint8Array(32))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
}

/**
 * Shuffle until a deal is proved winnable.
 * @param {Rules} rules @param {number[]} [ease] the least that it may have, and what it must stay under
 * @returns {{seed: string, line: string[]} | null}
 */
export function winnableDeal(rules, ease) {
  for (const deadline = performance.now() + MAX_DEALING_MS; performance.now() < deadline;) {
    const seed = newSeed();
    const dealt = new Position(rules, shuffle(seed, rules.deck_size));
    const { verdict, line } = solve(dealt, DEAL_BUDGET);
    if (verdict !== "winnable") continue;
    if (!ease) return { seed, line };
    const measured = measureEase(dealt);
    if (ease[0] <= measured && measured < ease[1]) return { seed, line };
  }
  return null;
}
