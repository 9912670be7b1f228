/** The server's game, plus the moves made here that it has not acknowledged yet. */

import { Position } from "../engine/position.js";
import { recall, remember } from "../storage.js";

const RESEND_MS = 1000;
/** After these the move may still be good: the state that follows decides. */
const WORTH_RESENDING = ["rate_limited", "unavailable", "stale"];

export class MoveQueue {
  #resend = 0;

  /** @param {Rules} rules @param {Game} game @param {Connection} connection */
  constructor(rules, game, connection) {
    this.rules = rules;
    /** As the server last told it. */
    this.game = game;
    this.connection = connection;
    // Moves that were still on their way when the page was reloaded.
    const kept = recall("moves", "sessionStorage");
    /** Every move as this player knows them; the server's are always the first. @type {string[]} */
    this.moves = kept?.game === game.id ? kept.moves : [];
    this.#reconcile();
  }

  get position() {
    return new Position(this.rules, this.game.cards).after(this.moves);
  }

  /** @param {string} move */
  play(move) {
    this.#keep([...this.moves, move]);
    this.connection.send({ type: "move", seq: this.moves.length, move });
  }

  /** @param {Message} message @param {boolean} isFirst on its socket */
  receive(message, isFirst) {
    if (message.type === "state" && message.game) {
      this.#takeState(message.game);
      if (isFirst) this.#sendUnacknowledged();
    } else if (message.type === "ack") {
      this.#takeAck(message);
    } else if (message.type === "rejected") {
      this.#takeRejection(message);
    }
  }

  /** @param {Game} game */
  #takeState(game) {
    // A state pushed for another tab can be overtaken by this tab's own acks.
    const behind = game.moves.length < this.game.moves.length || this.game.status !== "playing";
    if (behind && game.status === "playing") return;
    this.game = game;
    this.#reconcile();
  }

  /** @param {Ack} ack */
  #takeAck({ seq, revealed, status, score, time_ms }) {
    const cards = this.game.cards.map((card, at) => revealed[at] ?? card);
    this.game = { ...this.game, cards };
    if (seq <= this.game.moves.length || this.game.status !== "playing") return;
    // A move that was given up here, after another tab got in first, went in after all.
    if (seq > this.moves.length) return this.connection.reconnect();
    this.game = { ...this.game, moves: this.moves.slice(0, seq), status, score, time_ms: time_ms ?? null };
    this.#reconcile();
  }

  /** @param {Rejected} rejection */
  #takeRejection({ seq, code }) {
    if (WORTH_RESENDING.includes(code)) {
      this.#resend ||= setTimeout(() => this.#sendUnacknowledged(), RESEND_MS);
    } else if (seq !== null && seq > this.game.moves.length) {
      this.#keep(this.moves.slice(0, seq - 1));
    }
  }

  /** Moves made here stand only while they carry on from the server's. */
  #reconcile() {
    const { moves, status } = this.game;
    const carriesOn = status === "playing" && moves.every((move, index) => move === this.moves[index]);
    if (!carriesOn) this.#keep(moves);
  }

  cancelResend() {
    clearTimeout(this.#resend);
    this.#resend = 0;
  }

  #sendUnacknowledged() {
    this.cancelResend();
    for (let seq = this.game.moves.length + 1; seq <= this.moves.length; seq++) {
      this.connection.send({ type: "move", seq, move: this.moves[seq - 1] });
    }
  }

  /** @param {string[]} moves */
  #keep(moves) {
    this.moves = moves;
    remember("moves", { game: this.game.id, moves }, "sessionStorage");
  }
}
