/** A game being played against the server, on a page that extends `table.html`. */

import { closeDialogs } from "../dialogs.js";
import { find, onClick, setText, write } from "../dom.js";
import { formatTime, gettext, sentences } from "../i18n.js";
import { deal } from "../table/motion.js";
import { announce, describeTable } from "../table/narrator.js";
import { Table } from "../table/table.js";
import { MoveQueue } from "./move-queue.js";

const TICK_MS = 200;
const LAST_MINUTE_MS = 60_000;
/** Beside a digit's. */
const MINUS_WIDTH = 0.6;

export class LiveTable {
  #banned = false;

  /** @param {Rules} rules @param {Game} game @param {Connection} connection @param {() => void} onChange called after each move and message */
  constructor(rules, game, connection, onChange) {
    this.onChange = onChange;
    this.queue = new MoveQueue(rules, game, connection);
    this.table = new Table(find("#table"), rules, (move) => {
      this.queue.play(move);
      this.#show();
      this.onChange();
    });
    onClick("[data-resign]", () => {
      this.queue.resign();
      this.#show();
    });
    setInterval(() => this.#showClock(), TICK_MS);
    this.#deal();
  }

  /** Take no more input for this game, and send nothing more of it. */
  stop() {
    this.queue.cancelResend();
    this.#show(false);
    this.table.clear();
    find("#scoreboard").hidden = true;
    closeDialogs();
  }

  /** Play another game under the same rules. @param {Game} game */
  restart(game) {
    this.queue = new MoveQueue(this.queue.rules, game, this.queue.connection);
    this.#deal();
  }

  /** The time that the game has taken, in milliseconds. */
  elapsed() {
    const { game, connection } = this.queue;
    return game.time_ms ?? connection.now() - Date.parse(game.started_at);
  }

  /** @param {Message} message @param {boolean} isFirst on its socket */
  receive(message, isFirst) {
    this.#banned ||= message.type === "rejected" && message.code === "banned";
    this.queue.receive(message, isFirst);
    this.#show();
    this.onChange();
  }

  #deal() {
    const { game, position, rules } = this.queue;
    this.#show();
    find("#scoreboard").hidden = false;
    if (game.status !== "playing") return;
    if (!game.moves.length) deal(this.table.board.cards.slice(0, rules.slots.length));
    announce(sentences(describeTable(position), gettext("Press question mark for the keys.")));
  }

  #show(playing = this.queue.game.status === "playing" && !this.#banned) {
    const { game, position, moves, resigning } = this.queue;
    this.table.show(position, playing && !resigning);
    find("#resigning").toggleAttribute("hidden", !(playing && resigning));
    find("#unsent-win").toggleAttribute(
      "hidden",
      !(playing && !resigning && position.wonOnPass && position.rules.scoring !== "par"),
    );
    writeCounter("#score", playing ? position.score : game.score);
    writeCounter("#moves", moves.length);
    this.#showClock();
    for (const control of document.querySelectorAll("[data-while-playing]"))
      control.toggleAttribute("hidden", !playing || resigning);
  }

  #showClock() {
    const { game, connection } = this.queue;
    const left =
      game.status === "playing" && game.ends_at
        ? Date.parse(game.ends_at) - connection.now()
        : Infinity;
    const closing = left < LAST_MINUTE_MS;
    write("#clock-label", closing ? gettext("Time left") : gettext("Time"));
    write("#clock", formatTime(closing ? left : this.elapsed()));
    find("#clock").classList.toggle("closing", closing);
    // A deadline shows even to a player who hides the clock.
    find("#clock").parentElement?.classList.toggle("own-clock", !closing);
  }
}

/** A figure in a box that is resized only when it gains or loses a digit. @param {string} selector @param {number} value */
function writeCounter(selector, value) {
  const counter = find(selector);
  const width = `${String(Math.abs(value)).length + (value < 0 ? MINUS_WIDTH : 0)}ch`;
  if (counter.style.minWidth !== width) counter.style.minWidth = width;
  counter.classList.toggle("counter", true);
  setText(counter, String(value));
}
