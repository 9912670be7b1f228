/** An opponent who is not here: a recorded game, or the computer. */

import { isRefusal, request } from "../api.js";
import { gettext } from "../i18n.js";
import { levelOf, OWN_BEST } from "../match/levels.js";
import { Duel, STATUS_NOTES } from "../table/duel.js";
import { announce } from "../table/narrator.js";

/**
 * @typedef {object} GhostRecord As the API sends it. A point is a time and a count of cards.
 * @property {string | null} name `null` for a recording that is still being raced, or whose runner is not to be named
 * @property {boolean} you
 * @property {string | null} pace
 * @property {number | null} rating of the computer's level, under the rules that it is rated at
 * @property {boolean} private nothing is told of it but the outcome
 * @property {[number, number][]} points
 * @property {string} status
 * @property {number | null} time_ms `null` until a run has been shown to its end
 * @property {[number, number] | null} reached by the game played against it, once that has ended
 * @property {"won" | "lost" | "drawn" | null} outcome
 * @property {string | null} reason for the outcome, as a race gives it
 */

const TICK_MS = 100;
const RETRY_MS = 3000;
const RUN_MS = 1000;
/** @type {Record<string, string>} */
const ENDINGS = { ...STATUS_NOTES, expired: gettext("Stopped") };
/** Plays a game's ghost beside the table, on that game's clock. */
export class Ghost {
  /** @type {GhostRecord | null} */
  record = null;
  /** Whether there is no longer anything to race, as when its player has deleted their account. */
  isGone = false;
  #cleared = 0;
  #stopped = "";
  #ended = false;

  /**
   * @param {HTMLElement} container @param {import("../live/live-table.js").LiveTable} live
   * @param {{mine: boolean, timed: boolean}} page @param {() => void} onCompared called once `record` has an outcome
   */
  constructor(container, live, { mine, timed }, onCompared) {
    this.live = live;
    this.name = mine ? gettext("You") : live.queue.game.player;
    this.isTimed = timed;
    this.onCompared = onCompared;
    this.duel = new Duel(container, live.queue.rules.to_clear);
    this.#load();
    this.#tick();
    setInterval(() => this.#tick(), TICK_MS);
  }

  /** @param {number} cleared by the player */
  follow(cleared) {
    this.#cleared = cleared;
    this.#tick();
  }

  /** The game has ended, so the two can be compared. */
  end() {
    if (!this.#ended) this.#load();
    this.#ended = true;
  }

  async #load() {
    const answer = await request(`/api/v1/games/${this.live.queue.game.id}/ghost`).catch(
      (/** @type {Error} */ error) => error,
    );
    if (this.record?.outcome) return;
    if (answer instanceof Error) {
      if (!isRefusal(answer)) return void setTimeout(() => this.#load(), RETRY_MS);
      this.isGone = this.duel.strip.hidden = true;
      return this.onCompared();
    }
    this.record = answer.body;
    this.#tick();
    if (this.record?.outcome) this.onCompared();
    // The computer, or a recording, comes only as far as the clock has got.
    else if (this.record?.time_ms === null && !this.record.private && !this.#ended)
      setTimeout(() => this.#load(), RUN_MS);
  }

  #tick() {
    const { game, connection, rules } = this.live.queue;
    const {
      points = [],
      status = "",
      time_ms = null,
      pace = game.pace,
      you = false,
      name: player = null,
    } = this.record ?? {};
    const playing = game.status === "playing";
    // Once the player's game has ended, the computer's is shown to its end.
    const elapsed = !playing && pace && time_ms !== null ? time_ms : this.live.elapsed();
    const cleared = points.findLast(([ms]) => ms <= elapsed)?.[1] ?? 0;
    const hasCleared = cleared === rules.to_clear;
    const stopped = hasCleared
      ? ENDINGS.won
      : elapsed >= (time_ms ?? Infinity)
        ? ENDINGS[status]
        : "";
    const name = pace
      ? pace === OWN_BEST
        ? gettext("Personal best")
        : gettext("Computer")
      : you
        ? gettext("Earlier try")
        : (player ?? (game.recording ? gettext("Recording") : ""));
    const note =
      stopped ||
      (pace ? levelOf(pace, this.record?.rating) : player && !you ? gettext("Replay") : "");
    // Against a ghost that will clear, the time that matters is the time to beat.
    const deadline = this.isTimed ? Date.parse(game.ends_at ?? "") - connection.now() : Infinity;
    const msLeft = Math.min(
      deadline,
      status === "won" && !hasCleared ? points[points.length - 1][0] - elapsed : Infinity,
    );
    const isBeaten = hasCleared && this.#cleared < cleared && !you;
    // A run that has stopped can be passed for good.
    const hasWon =
      Boolean(stopped && (pace || game.recording)) && playing && this.#cleared > cleared;
    const isPrivate = Boolean(this.record?.private);
    this.duel.rival.box.hidden = isPrivate;
    this.duel.show({
      own: { name: this.name, cleared: this.#cleared },
      rival: { name, cleared, note },
      msLeft: playing && msLeft < Infinity ? msLeft : NaN,
      ...(isBeaten ? { result: "lost", status: gettext("%(name)s wins", { name }) } : {}),
      ...(hasWon ? { result: "won", status: gettext("You win the race") } : {}),
      ...(isPrivate ? { status: gettext("This recording is private.") } : {}),
      quiet: !playing,
    });
    if (playing && stopped && stopped !== this.#stopped && !isBeaten)
      announce(gettext("%(name)s: %(status)s.", { name, status: stopped }));
    this.#stopped = stopped;
  }
}
