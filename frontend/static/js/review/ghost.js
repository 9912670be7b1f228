/** An opponent who is not here: a recorded game, or the computer keeping a pace. */

import { request } from "../api.js";
import { formatTime, gettext, ngettext, sentences } from "../i18n.js";
import { Duel, STATUS_NOTES } from "../table/duel.js";
import { announce } from "../table/narrator.js";

/**
 * @typedef {object} GhostRecord As the API sends it. A point is a time and a count of cards.
 * @property {string | null} name `null` for a recording that is still being raced
 * @property {boolean} you
 * @property {string | null} pace
 * @property {[number, number][]} points
 * @property {string} status
 * @property {number | null} time_ms `null` until a recording has been shown to its end
 * @property {[number, number] | null} reached by the game played against it, once that has ended
 * @property {"won" | "lost" | "drawn" | null} outcome
 */

const TICK_MS = 100;
const RETRY_MS = 3000;
const RECORDING_MS = 1000;
/** @type {Record<string, string>} */
const ENDINGS = { ...STATUS_NOTES, expired: gettext("Stopped") };
/** @type {Record<string, string>} */
const PACES = { gentle: gettext("Gentle pace"), steady: gettext("Steady pace"), swift: gettext("Swift pace") };

/**
 * @param {GhostRecord} ghost @param {string | null} player `null` for the reader
 * @param {number} total cards to clear @param {number} tryNumber of that player on this deal
 */
export function comparison(ghost, player, total, tryNumber) {
  const title = ghost.outcome === "drawn" ? gettext("A dead heat") : whoBeatWhom(ghost, player)[ghost.outcome === "won" ? 0 : 1];
  return { title, text: sentences(margin(ghost, player, total), tryNumber > 1 && !(ghost.you && player === null) && gettext("This was try %(number)s at this deal.", { number: tryNumber })) };
}

/** @param {GhostRecord} ghost @param {string | null} name @param {number} total */
function margin({ pace, points, reached }, name, total) {
  const [[ms, cleared], [ghostMs, ghostCleared]] = [reached ?? [0, 0], points[points.length - 1]];
  const [first, second] = [Math.min(ms, ghostMs), Math.max(ms, ghostMs)].map(formatTime);
  const values = { name: name ?? "", cleared, total, first, second, fewer: Math.min(cleared, ghostCleared) };
  if (pace && cleared < total && name) return gettext("It never gets stuck, and %(name)s stopped at %(cleared)s of %(total)s.", values);
  if (pace && cleared < total) return gettext("It never gets stuck, and you stopped at %(cleared)s of %(total)s.", values);
  if (cleared !== ghostCleared) return ngettext("%(count)s card to %(fewer)s.", "%(count)s cards to %(fewer)s.", Math.max(cleared, ghostCleared), values);
  if (!cleared) return gettext("Neither cleared a card.");
  if (cleared === total) {
    return first === second
      ? ngettext("Both cleared the card, less than a second apart at %(first)s.", "Both cleared all %(count)s cards, less than a second apart at %(first)s.", total, values)
      : ngettext("Both cleared the card: %(first)s to %(second)s.", "Both cleared all %(count)s cards: %(first)s to %(second)s.", total, values);
  }
  return first === second
    ? ngettext("Both cleared %(count)s card, less than a second apart at %(first)s.", "Both cleared %(count)s cards, less than a second apart at %(first)s.", cleared, values)
    : ngettext("Both cleared %(count)s card: %(first)s to %(second)s.", "Both cleared %(count)s cards: %(first)s to %(second)s.", cleared, values);
}

/** The titles for a win and for a loss against the ghost. @param {GhostRecord} ghost @param {string | null} player */
function whoBeatWhom({ name: runner, you, pace }, player) {
  const name = runner ?? gettext("Recording");
  if (player === null) {
    if (you) return [gettext("Better than your earlier try"), gettext("Your earlier try was better")];
    if (pace) return [gettext("You beat the computer"), gettext("The computer beat you")];
    return [gettext("You beat %(name)s", { name }), gettext("%(name)s beat you", { name })];
  }
  const own = { name: player };
  if (you) return [gettext("%(name)s beat you", own), gettext("You beat %(name)s", own)];
  if (pace) return [gettext("%(name)s beat the computer", own), gettext("The computer beat %(name)s", own)];
  if (name === player) return [gettext("%(name)s beat their earlier try", own), gettext("%(name)s did better on an earlier try", own)];
  return [[player, name], [name, player]].map(([winner, loser]) => gettext("%(winner)s beat %(loser)s", { winner, loser }));
}

/** Plays a game's ghost beside the table, on that game's clock. */
export class Ghost {
  /** @type {GhostRecord | null} */
  record = null;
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
    const answer = await request(`/api/v1/games/${this.live.queue.game.id}/ghost`).catch(() => null);
    if (this.record?.outcome) return;
    if (!answer) return void setTimeout(() => this.#load(), RETRY_MS);
    this.record = answer.body;
    this.#tick();
    if (this.record?.outcome) this.onCompared();
    // A recording comes only as far as the clock has got.
    else if (this.record?.time_ms === null && !this.#ended) setTimeout(() => this.#load(), RECORDING_MS);
  }

  #tick() {
    const { game, connection, rules } = this.live.queue;
    const { points = [], status = "", time_ms = null, pace = game.pace, you = false, name: player = null } = this.record ?? {};
    const [elapsed, playing] = [this.live.elapsed(), game.status === "playing"];
    const cleared = points.findLast(([ms]) => ms <= elapsed)?.[1] ?? 0;
    const hasCleared = cleared === rules.to_clear;
    const stopped = hasCleared ? ENDINGS.won : elapsed >= (time_ms ?? Infinity) ? ENDINGS[status] : "";
    const name = pace ? gettext("Computer") : you ? gettext("Earlier try") : (player ?? (game.recording ? gettext("Recording") : ""));
    const note = stopped || (pace ? PACES[pace] : player && !you ? gettext("Replay") : "");
    // Against a ghost that will clear, the time that matters is the time to beat.
    const deadline = this.isTimed ? Date.parse(game.ends_at ?? "") - connection.now() : Infinity;
    const msLeft = Math.min(deadline, status === "won" && !hasCleared ? points[points.length - 1][0] - elapsed : Infinity);
    const isBeaten = hasCleared && this.#cleared < cleared && !you;
    this.duel.show({
      own: { name: this.name, cleared: this.#cleared },
      rival: { name, cleared, note },
      msLeft: playing && msLeft < Infinity ? msLeft : NaN,
      ...(isBeaten ? { result: "lost", status: gettext("%(name)s wins", { name }) } : {}),
      quiet: !playing,
    });
    if (playing && stopped && stopped !== this.#stopped && !isBeaten) announce(gettext("%(name)s: %(status)s.", { name, status: stopped }));
    this.#stopped = stopped;
  }
}
