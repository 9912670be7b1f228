/** An opponent who is not here: a recorded game, or the computer keeping a pace. */

import { request } from "../api.js";
import { formatTime, gettext, ngettext, sentences } from "../i18n.js";
import { announce } from "../table/narrator.js";
import { Progress, STATUS_NOTES } from "../table/progress.js";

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
  return { title, text: sentences(margin(ghost, player, total), tryNumber > 1 && gettext("This was try %(number)s at this deal.", { number: tryNumber })) };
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
    if (you) return [gettext("You beat your ghost"), gettext("Your ghost beat you")];
    if (pace) return [gettext("You beat the computer"), gettext("The computer beat you")];
    return [gettext("You beat %(name)s", { name }), gettext("%(name)s beat you", { name })];
  }
  const own = { name: player };
  if (you) return [gettext("%(name)s beat you", own), gettext("You beat %(name)s", own)];
  if (pace) return [gettext("%(name)s beat the computer", own), gettext("The computer beat %(name)s", own)];
  if (name === player) return [gettext("%(name)s beat their own ghost", own), gettext("Their own ghost beat %(name)s", own)];
  return [[player, name], [name, player]].map(([winner, loser]) => gettext("%(winner)s beat %(loser)s", { winner, loser }));
}

/** Plays a game's ghost beside the table, on that game's clock. */
export class Ghost {
  /** @type {GhostRecord | null} */
  record = null;
  #told = "";
  #ended = false;

  /**
   * @param {HTMLElement} container @param {string} gameId @param {number} toClear
   * @param {() => number} elapsed @param {() => void} onCompared called once `record` has an outcome
   */
  constructor(container, gameId, toClear, elapsed, onCompared) {
    this.gameId = gameId;
    this.elapsed = elapsed;
    this.onCompared = onCompared;
    this.progress = new Progress(container, toClear);
    this.#load();
    setInterval(() => this.#tick(), TICK_MS);
  }

  /** The game has ended, so the two can be compared. */
  end() {
    if (!this.#ended) this.#load();
    this.#ended = true;
  }

  async #load() {
    const answer = await request(`/api/v1/games/${this.gameId}/ghost`).catch(() => null);
    if (this.record?.outcome) return;
    if (!answer) return void setTimeout(() => this.#load(), RETRY_MS);
    this.record = answer.body;
    this.#tick();
    if (this.record?.outcome) this.onCompared();
    // A recording comes only as far as the clock has got.
    else if (this.record?.time_ms === null && !this.#ended) setTimeout(() => this.#load(), RECORDING_MS);
  }

  #tick() {
    if (!this.record) return;
    const { points, status, time_ms, pace, you } = this.record;
    const elapsed = this.elapsed();
    const cleared = points.findLast(([ms]) => ms <= elapsed)?.[1] ?? 0;
    const done = elapsed >= (time_ms ?? Infinity) || cleared === this.progress.toClear;
    const name = pace ? gettext("Computer") : you ? gettext("Your ghost") : (this.record.name ?? gettext("Recording"));
    const ending = done ? ENDINGS[status] : "";
    const news = sentences(gettext("%(name)s has cleared %(cleared)s of %(total)s.", { name, cleared, total: this.progress.toClear }), ending);
    if (news === this.#told) return;
    if (this.#told) announce(news);
    this.#told = news;
    this.progress.show({ name, cleared, note: ending || (pace ? PACES[pace] : you || !this.record.name ? "" : gettext("Ghost")) });
  }
}
