/** The server's game, plus the moves made here that it has not acknowledged yet. */

import { Position } from "../engine/position.js";
import { gettext } from "../i18n.js";
import { tell } from "./trouble.js";
import { keepUnsent, takeUnsent } from "./unsent.js";

const RESEND_MS = 1000;
/** After these the move may still be good: the state that follows decides. */
const WORTH_RESENDING = ["rate_limited", "unavailable", "stale"];

export class MoveQueue {
  #resend = 0;
  #resignationSent = false;
  /** The last position worked out, and the moves that led to it. @type {{position: Position, moves: string[]} | null} */
  #last = null;
  /** Whether the player has given up, and the server has yet to confirm it. */
  resigning = false;

  /** @param {Rules} rules @param {Game} game @param {Connection} connection */
  constructor(rules, game, connection) {
    this.rules = rules;
    /** As the server last told it. */
    this.game = game;
    this.connection = connection;
    /** Every move as this player knows them; the server's are always the first. @type {string[]} */
    this.moves = game.moves;
    for (const kept of takeUnsent(game.id)) this.#carryOn(kept, this.moves);
  }

  get position() {
    const { moves, game } = this;
    const last =
      this.#last && startsWith(moves, this.#last.moves)
        ? this.#last
        : { position: new Position(this.rules, game.cards), moves: [] };
    const known =
      last.position.cards === game.cards ? last.position : last.position.withCards(game.cards);
    this.#last = { position: known.after(moves.slice(last.moves.length)), moves };
    return this.#last.position;
  }

  /** @param {string} move */
  play(move) {
    this.#keep([...this.moves, move]);
    this.connection.send({ type: "move", seq: this.moves.length, move });
  }

  resign() {
    this.resigning = this.game.status === "playing";
    this.#keep(this.moves);
    this.#sendResignation();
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
    this.#sendResignation();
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
    this.game = {
      ...this.game,
      moves: this.moves.slice(0, seq),
      status,
      score,
      time_ms: time_ms ?? null,
    };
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

  #reconcile() {
    const { moves, resigning } = this;
    this.resigning = false;
    this.#carryOn({ moves, resigning }, this.game.moves);
  }

  /**
   * What was played stands only if it carries on from what is settled. If not, the player is told.
   * @param {import("./unsent.js").Play} play @param {string[]} settled
   */
  #carryOn({ moves, resigning }, settled) {
    const { status } = this.game;
    const follows = startsWith(moves, settled);
    if (follows && status === "playing") {
      this.resigning ||= resigning;
      return this.#keep(moves);
    }
    this.#keep(settled);
    if (startsWith(settled, moves)) {
      if (resigning && status === "playing")
        tell(gettext("Another tab played on, so the game was not given up."));
    } else if (!follows) {
      tell(gettext("Another tab moved first, so the last moves made here were taken back."));
    } else if (status === "resigned" || status === "expired") {
      tell(gettext("The game ended before the last moves made here reached the server."));
    }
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
    this.#resignationSent = false;
    this.#sendResignation();
  }

  /** It waits for the moves before it, which a resigned game would refuse. */
  #sendResignation() {
    if (!this.resigning || this.#resignationSent || this.moves.length > this.game.moves.length)
      return;
    this.#resignationSent = true;
    this.connection.send({ type: "resign" });
  }

  /** @param {string[]} moves */
  #keep(moves) {
    this.moves = moves;
    if (!this.resigning) this.#resignationSent = false;
    const owed = this.resigning || moves.length > this.game.moves.length;
    keepUnsent(this.game.id, owed ? { moves, resigning: this.resigning } : null);
  }
}

/** @param {string[]} moves @param {string[]} first */
function startsWith(moves, first) {
  return first.every((move, index) => move === moves[index]);
}
