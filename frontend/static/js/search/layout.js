/** The laid-out cards as a search changes them, and what it may spend. */

/** Thrown to unwind a search that has visited as many states as it may. */
export class BudgetSpent extends Error {}

export class Layout {
  /** @param {Position} position @param {number} budget how many states may be visited */
  constructor(position, budget) {
    this.slots = position.rules.slots;
    this.ranks = position.cards.map((_, at) => position.rank(at));
    this.left = this.slots.map(() => false);
    /** Names the cards left, with a bit for each. No layout has more than a number's 53. */
    this.shape = 0;
    /** How many cards of each rank are left. */
    this.held = Array(14).fill(0);
    this.budget = budget;
    this.bits = this.slots.map((_, at) => 2 ** at);
    this.putBack([...this.slots.keys()].filter((at) => position.left[at]));
  }

  visit() {
    if (--this.budget < 0) throw new BudgetSpent();
  }

  /** From the top down. */
  free() {
    const { slots, left } = this;
    const found = [];
    for (let at = 0; at < slots.length; at++)
      if (left[at] && !slots[at].covers.some((cover) => left[cover])) found.push(at);
    return found;
  }

  /** @param {number[]} cards */
  take(cards) {
    for (const at of cards) this.#change(at, -1);
  }

  /** @param {number[]} cards */
  putBack(cards) {
    for (const at of cards) this.#change(at, 1);
  }

  /** @param {number} at @param {1 | -1} by */
  #change(at, by) {
    this.left[at] = by > 0;
    this.shape += by * this.bits[at];
    this.held[this.ranks[at]] += by;
  }
}
