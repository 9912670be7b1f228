/** A page's race and its table, which move on together to each rematch or round. */

import { pageData, write } from "../dom.js";
import { Connection } from "../live/connection.js";
import { LiveTable } from "../live/live-table.js";
import { sound } from "../table/sounds.js";

const MISSED_START_MS = 2500;

/**
 * @template {Race} R
 * @typedef {object} Hooks
 * @property {(before: R, message: Message) => void} onRace a view has come, perhaps of the next race
 * @property {() => void} onLeave nothing more of this race may be shown
 * @property {(tables: TableSeen[]) => void} [onTables] of those who are watched
 * @property {() => void} onChange after each move and message
 */

/** @template {Race} [R=Race] */
export class Series {
  /** One table serves every race of a series. @type {LiveTable | null} */
  #table = null;
  /** When to give up waiting for the push that starts a race, which can be lost. */
  #reconnectAt = Date.now() + 4 * MISSED_START_MS;
  /** The table, while it holds this race's game. @type {LiveTable | null} */
  live = null;
  /** What this player was told of their ban, if they have one. */
  ownBan = "";
  showsCards = true;

  /** @param {{race: R, now: string}} page @param {Hooks<R>} hooks */
  constructor({ race, now }, hooks) {
    this.race = race;
    this.hooks = hooks;
    this.connection = new Connection(`/ws/v1/races/${race.code}`, now, (message, isFirst) =>
      this.#receive(message, isFirst),
    );
  }

  get isMovingOn() {
    return this.connection.follows && this.race.rematch !== null;
  }

  /** How long after the start this player gets their cards. */
  get delayMs() {
    const { head_start, players } = this.race;
    const isHeldBack = players.some(({ you, seat }) => you && seat !== head_start?.seat);
    return head_start && isHeldBack ? 1000 * head_start.seconds : 0;
  }

  /** Milliseconds to this player's start. Ask often while waiting for it, as this also notices a lost start. */
  untilStart() {
    const left = Date.parse(this.race.starts_at ?? "") + this.delayMs - this.connection.now();
    if (left < -MISSED_START_MS && Date.now() > this.#reconnectAt) {
      this.#reconnectAt = Date.now() + 4 * MISSED_START_MS;
      this.connection.reconnect();
    }
    return left;
  }

  /** @param {Message} message @param {boolean} isFirst */
  #receive(message, isFirst) {
    if (message.type === "tables") {
      if (message.code === this.race.code) this.hooks.onTables?.(message.tables);
      return this.hooks.onChange();
    }
    if (message.type === "rejected" && message.code === "banned") this.ownBan = message.message;
    const next = "race" in message && /** @type {R | null} */ (message.race);
    // The page was drawn for one set of rules.
    if (next && next.rules !== this.race.rules) {
      this.connection.close();
      return location.replace(`/races/${next.code}`);
    }
    if (next && next.code !== this.race.code && message.type === "state") this.#enter(next);
    if (next && next.code === this.race.code && (isFirst || next.version >= this.race.version))
      this.#take(next, message);
    if (
      !this.live &&
      this.showsCards &&
      !this.isMovingOn &&
      message.type === "state" &&
      message.game
    ) {
      this.#table?.restart(message.game);
      this.live = this.#table ??= new LiveTable(
        pageData("rules"),
        message.game,
        this.connection,
        this.hooks.onChange,
      );
      if (message.game.status === "playing" && !message.game.moves.length) sound("go");
    }
    if (this.live) this.live.receive(message, isFirst);
    else this.hooks.onChange();
  }

  /** @param {R} next @param {Message} message */
  #take(next, message) {
    const before = this.race;
    if (this.connection.follows && next.rematch) this.#leaveFor(next.rematch);
    this.race = next;
    this.hooks.onRace(before, message);
    document.dispatchEvent(new CustomEvent("race", { detail: next }));
  }

  /** The socket is about to play in another race, so nothing more of this one may be sent. @param {string} code */
  #leaveFor(code) {
    this.connection.moveTo(`/ws/v1/races/${code}`);
    this.#reconnectAt = Date.now() + MISSED_START_MS;
    this.live?.stop();
    this.live = null;
    this.hooks.onLeave();
    write("#count", "");
  }

  /** @param {R} next */
  #enter(next) {
    this.#leaveFor(next.code);
    this.race = next;
    write("#commitment code", next.commitment);
  }
}
