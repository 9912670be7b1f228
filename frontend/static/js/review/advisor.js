/** Asks the solver about positions, and remembers what each answer proves about others. */

import { post } from "../api.js";

/** @typedef {"winnable" | "unwinnable" | "unknown"} Verdict */
/** @typedef {{verdict: Verdict, line: string[]}} Advice */

export class Advisor {
  /** @type {Map<string, Advice>} */
  #known = new Map();
  /** By the cards left, under rules where draws change no verdict. @type {Map<string, Verdict>} */
  #verdicts = new Map();

  /** @param {object} deal how the server knows it @param {string} [route] where to ask */
  constructor(deal, route = "/api/v1/practice/hint") {
    this.deal = deal;
    this.route = route;
  }

  /** What is known already of the last of a game's positions. @param {Position[]} positions @returns {Verdict | undefined} */
  verdict(positions) {
    const [last] = positions.slice(-1);
    if (last.wonOnPass) return "winnable";
    if (last.isStuck) return "unwinnable";
    const lost = positions.some((position) => this.#verdictOf(position) === "unwinnable");
    return lost ? "unwinnable" : this.#verdictOf(last);
  }

  /** @param {Position} position @param {string[]} moves that lead to it @returns {Promise<Advice>} */
  async advise(position, moves) {
    if (!this.#known.has(keyOf(position))) this.#learn(position, await post(this.route, { ...this.deal, moves }));
    return /** @type {Advice} */ (this.#known.get(keyOf(position)));
  }

  /** Take up a line from elsewhere, if it does win. @param {Position} position @param {string[]} line */
  adopt(position, line) {
    let reached = position;
    for (const move of line) {
      if (reached.wonOnPass || !reached.allows(move)) return;
      reached = reached.play(move);
    }
    if (reached.wonOnPass) this.#learn(position, { verdict: "winnable", line });
  }

  /** @param {Position} position */
  #verdictOf(position) {
    return this.#known.get(keyOf(position))?.verdict ?? this.#verdicts.get(position.left.join());
  }

  /** A position keeps its first line, so that following hints never goes in a circle. @param {Position} position @param {Advice} advice */
  #learn(position, { verdict, line }) {
    const { passes, draw, to_clear, pyramid_size } = position.rules;
    const drawsAreFree = passes === null && draw === 1 && to_clear === pyramid_size;
    for (let made = 0; made <= line.length && !this.#known.get(keyOf(position))?.line.length; made++) {
      this.#known.set(keyOf(position), { verdict, line: line.slice(made) });
      if (drawsAreFree) this.#verdicts.set(position.left.join(), verdict);
      if (made < line.length) position = position.play(line[made]);
    }
  }
}

/** @param {Position} position */
function keyOf({ left, stock, top, pass, rules }) {
  return `${left.map(Number).join("")} ${stock.length} ${top} ${rules.passes && pass}`;
}
