/** Asks the solver about positions, and remembers what each answer proves about others. */

import { isRefusal, post } from "../api.js";
import { search } from "./searcher.js";

/** @typedef {"winnable" | "unwinnable" | "unknown"} Verdict */
/** @typedef {{verdict: Verdict, line: string[]}} Advice */

/** After this long the browser searches too, and the first answer is taken. */
const SEARCH_AFTER_MS = 4000;

export class Advisor {
  /** @type {Map<string, Advice>} */
  #known = new Map();
  /** By the cards left, under rules where draws change no verdict. @type {Map<string, Verdict>} */
  #verdicts = new Map();
  /** @type {Promise<unknown>} */
  #questions = Promise.resolve();
  #awaitsServer = false;

  /** @param {object | null} deal how the server knows it, or `null` not to ask it @param {string} [route] where to ask */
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

  /**
   * One question at a time, so that quick moves leave no line of searches in front of a hint.
   * @param {Position} position @param {string[]} moves that lead to it
   * @param {() => boolean} [isWanted] whether to ask after all, when its turn comes
   */
  async advise(position, moves, isWanted = () => true) {
    const key = keyOf(position);
    if (!this.#known.has(key)) {
      const answered = this.#questions.then(async () => {
        if (!this.#known.has(key) && isWanted())
          this.#learn(position, await this.#ask(position, moves));
      });
      this.#questions = answered.catch(() => null);
      await answered;
    }
    return this.#known.get(key);
  }

  /**
   * How many moves lead to the last position that is proved winnable, or -1.
   * A game that is lost stays lost, so halving finds it.
   * @param {Position[]} positions of a game that is lost @param {string[]} moves
   */
  async lastWinnable(positions, moves) {
    let [winnable, lost] = [-1, moves.length];
    while (lost - winnable > 1) {
      const count = Math.floor((winnable + lost) / 2);
      const verdict =
        this.verdict(positions.slice(0, count + 1)) ??
        (await this.advise(positions[count], moves.slice(0, count)))?.verdict;
      if (verdict === "winnable") winnable = count;
      else lost = count;
    }
    return winnable;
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

  /** The server searches further, so it is asked first, unless it still owes an answer. @param {Position} position @param {string[]} moves @returns {Promise<Advice>} */
  #ask({ rules, cards }, moves) {
    const searchHere = () => search({ rules, cards, moves });
    if (!this.deal || this.#awaitsServer) return searchHere();
    this.#awaitsServer = true;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => searchHere().then(resolve, () => null), SEARCH_AFTER_MS);
      post(this.route, { ...this.deal, moves })
        .finally(() => {
          clearTimeout(timer);
          this.#awaitsServer = false;
        })
        .catch((error) => (isRefusal(error) ? Promise.reject(error) : searchHere()))
        .then(resolve, reject);
    });
  }

  /** @param {Position} position */
  #verdictOf(position) {
    return this.#known.get(keyOf(position))?.verdict ?? this.#verdicts.get(position.left.join());
  }

  /** A position keeps its first line, so that following hints never goes in a circle. @param {Position} position @param {Advice} advice */
  #learn(position, { verdict, line }) {
    const { passes, draw, to_clear, pyramid_size } = position.rules;
    const drawsAreFree = passes === null && draw === 1 && to_clear === pyramid_size;
    for (
      let made = 0;
      made <= line.length && !this.#known.get(keyOf(position))?.line.length;
      made++
    ) {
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
