/** One go at a puzzle. It makes the draws, and sends the whole attempt until the server has judged it. */

import { isRefusal, post } from "../api.js";
import { Position, positionsOf } from "../engine/position.js";
import { forget, recall, remember } from "../storage.js";

/**
 * @typedef {"rated" | "streak" | "mistakes"} Mode
 *
 * @typedef {object} Standing
 * @property {{value: number, provisional: boolean} | null} rating
 * @property {number} streak
 * @property {number} best_streak
 * @property {number} mistakes
 *
 * @typedef {object} Verdict As docs/programmers/api.md gives it.
 * @property {"playing" | "solved" | "failed"} status
 * @property {string[]} moves
 * @property {string | null} losing_move
 * @property {string | null} better_move
 * @property {{text: string, cards: number[], partners: number[]} | null} reason
 * @property {string[] | null} line
 * @property {string[] | null} finish
 * @property {{title: string, lesson: string} | null} theme
 * @property {number | null} [step]
 * @property {number | null} [puzzle_rating]
 * @property {number | null} [rating_change]
 * @property {Standing | null} [player]
 *
 * @typedef {object} Puzzle
 * @property {string} id
 * @property {string[]} cards
 * @property {string[]} moves
 * @property {Mode} mode
 * @property {string | null} url
 * @property {string | null} game
 * @property {Verdict | null} attempt
 * @property {Standing} player
 */

const RESEND_MS = { first: 1000, slowest: 20_000 };
const OVERDUE_MS = 2000;
const UNSENT = "puzzle";

export class Attempt {
  /** Draws and all. @type {string[]} */
  moves = [];
  #isOver = false;
  #givenUp = false;
  #sending = false;
  #resendTimer = 0;

  /**
   * @param {Puzzle} puzzle @param {Rules} rules @param {boolean} isRetry
   * @param {{onVerdict: (verdict: Verdict) => void, onOverdue: () => void, onTrouble: (text: string) => void}} listeners
   */
  constructor(puzzle, rules, isRetry, listeners) {
    this.puzzle = puzzle;
    this.isRetry = isRetry;
    this.listeners = listeners;
    this.start = new Position(rules, puzzle.cards).after(puzzle.moves);
    this.position = this.start;
  }

  /** Go on from what the server has, or from moves that never reached it. @returns {boolean} whether there are such */
  resume() {
    const [stored, unsent] = [this.puzzle.attempt?.moves ?? [], recall(UNSENT)];
    const isAhead =
      unsent?.id === this.puzzle.id &&
      Array.isArray(unsent.moves) &&
      unsent.moves.length > stored.length;
    for (const move of isAhead ? unsent.moves : stored)
      if (this.position.allows(move)) this.#add(move);
    if (isAhead) this.send();
    return isAhead;
  }

  /** Make removals, each after the draws that bring its stock card onto the waste. @param {string[]} removals */
  take(...removals) {
    for (const removal of removals) {
      const card = Math.max(...positionsOf(removal));
      while (card >= this.start.rules.slots.length && this.position.waste.at(-1) !== card)
        this.#add(this.position.stock.length ? "draw" : "recycle");
      this.#add(removal);
    }
    if (!this.isRetry) remember(UNSENT, { id: this.puzzle.id, moves: this.moves });
    this.send();
  }

  giveUp() {
    this.#givenUp = true;
    this.send();
  }

  /** Do not wait out the pause after a request that failed. */
  resend() {
    if (this.#resendTimer) this.send();
  }

  /** One request at a time. A verdict of `playing` is passed on only if no move has followed. */
  async send(pause = RESEND_MS.first) {
    if (this.#sending || this.#isOver) return;
    clearTimeout(this.#resendTimer);
    this.#resendTimer = 0;
    const asked = { moves: [...this.moves], give_up: this.#givenUp, retry: this.isRetry };
    this.#sending = true;
    const overdue = setTimeout(this.listeners.onOverdue, OVERDUE_MS);
    /** @type {Verdict | Error} */
    const verdict = await post(`/api/v1/puzzles/${this.puzzle.id}/moves`, asked).catch(
      (error) => error,
    );
    clearTimeout(overdue);
    this.#sending = false;
    this.listeners.onTrouble(verdict instanceof Error ? verdict.message : "");
    if (verdict instanceof Error) {
      this.listeners.onOverdue();
      if (!isRefusal(verdict))
        this.#resendTimer = setTimeout(
          () => this.send(Math.min(RESEND_MS.slowest, 1.5 * pause)),
          pause,
        );
    } else if (
      verdict.status === "playing" &&
      (asked.moves.length < this.moves.length || this.#givenUp)
    ) {
      this.send();
    } else {
      this.#isOver = verdict.status !== "playing";
      if (!this.isRetry) forget(UNSENT);
      this.listeners.onVerdict(verdict);
    }
  }

  /** @param {string} move */
  #add(move) {
    this.position = this.position.play(move);
    this.moves.push(move);
  }
}
