/** What the server knows of a game that has ended. An ending never waits for it. */

import { isRefusal, request } from "../api.js";

/**
 * @typedef {{number: number, of: number}} Place
 *
 * @typedef {object} Facts As docs/programmers/api.md describes them.
 * @property {boolean} open
 * @property {string | null} counts_as
 * @property {string | null} verdict
 * @property {boolean | null} has_losing_move
 * @property {number | null} fewest_moves
 * @property {boolean} searching
 * @property {boolean} guest
 * @property {string | null} ban
 * @property {boolean} first_win
 * @property {number | null} beaten_ms
 * @property {{code: string, name: string}[]} milestones
 * @property {boolean} daily_won
 * @property {Place | null} place
 * @property {number} streak
 * @property {string | null} streak_needs
 * @property {Place | null} fastest
 * @property {number | null} percentile
 * @property {(Place & {club: string}) | null} club
 * @property {boolean} held
 * @property {string | null} share
 */

const FIRST_WAIT_MS = 3000;
const LONGEST_WAIT_MS = 30_000;

export class FactFinder {
  #gameId = "";
  /** @type {string | null} */
  #occasion = null;
  /** @type {Facts | null} */
  #facts = null;
  #asked = 0;

  /** @param {() => void} onKnown @param {{id: string, facts: Facts | null}} [given] with the page */
  constructor(onKnown, given) {
    this.onKnown = onKnown;
    if (given?.facts)
      [this.#gameId, this.#facts, this.#occasion] = [
        given.id,
        given.facts,
        given.facts.searching ? null : "",
      ];
    // Others take places while a tablet sleeps.
    // A step that fails may be the first news of a ban.
    for (const type of ["visibilitychange", "stepfailed"])
      document.addEventListener(
        type,
        () => !document.hidden && this.#gameId && this.#ask(++this.#asked),
      );
  }

  /**
   * `null` until the server has answered.
   * @param {string} gameId @param {string} [occasion] whatever, when it changes, may change the answer
   */
  of(gameId, occasion = "") {
    if (gameId !== this.#gameId) [this.#gameId, this.#facts, this.#occasion] = [gameId, null, null];
    if (occasion !== this.#occasion) this.#ask(++this.#asked);
    this.#occasion = occasion;
    return this.#facts;
  }

  /** @param {number} turn only the latest counts */
  async #ask(turn, wait = FIRST_WAIT_MS) {
    const answer = await request(`/api/v1/games/${this.#gameId}/ending`).catch(
      (/** @type {Error} */ error) => error,
    );
    if (turn !== this.#asked) return;
    const failed = answer instanceof Error;
    if (!failed) {
      this.#facts = answer.body;
      this.onKnown();
    }
    // The fewest moves are worth a few more requests, and the rest is worth waiting for the network.
    const again = failed ? !isRefusal(answer) : answer.body.searching && wait < LONGEST_WAIT_MS;
    if (again)
      setTimeout(
        () => turn === this.#asked && this.#ask(turn, Math.min(2 * wait, LONGEST_WAIT_MS)),
        wait,
      );
  }
}
