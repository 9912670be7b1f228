/** Shows one or two tracks side by side on one clock, and charts any more. The first is the game under review. */

import { element, find, write } from "../dom.js";
import { formatTime, gettext, sentences, titled } from "../i18n.js";
import { Board } from "../table/board.js";
import { announce, describeMove } from "../table/narrator.js";
import { Chart } from "./chart.js";
import { LONGEST_PAUSE_MS, stopsOf } from "./timeline.js";
import { Transport } from "./transport.js";

/** @typedef {(seq: number, board: Board) => string} Annotate Marks the first board, and gives its caption. */

export class Replay {
  /** @type {Track[]} */
  #tracks = [];
  /** @type {Stop[]} */
  #stops = [];
  /** @type {Stop | null} */
  #shown = null;
  /** @type {Annotate} */
  #annotate = () => "";

  /** The position at which the first board's face-down cards are shown. @type {Position | null} */
  laidOpen = null;

  /** @param {Rules} rules */
  constructor(rules) {
    this.sides = [1, 2].map((series) => {
      const [name, count, table] = [
        element("bdi"),
        element("span", { class: "muted" }),
        element("div", { class: "replay-table" }),
      ];
      const legend = element("p", { class: `legend series-${series}` }, name, count);
      const side = find("#boards").appendChild(
        element("div", { class: "replay-side" }, legend, table),
      );
      return { side, name, count, table, board: new Board(table, rules) };
    });
    this.chart = new Chart(find("#chart"), rules.to_clear);
    this.transport = new Transport((at, byStep) => this.#show(at, byStep));
  }

  /** @param {Track[]} tracks @param {Annotate} annotate @param {number} [pinned] the move to pin on the chart */
  load(tracks, annotate, pinned = 0) {
    [this.#tracks, this.#annotate, this.#shown] = [tracks, annotate, null];
    const stops = (this.#stops = stopsOf(tracks));
    this.sides.forEach(({ side, name, table }, index) => {
      side.hidden = !tracks[index];
      table.hidden = !tracks[index]?.positions.length;
      name.textContent = tracks[index]?.name ?? "";
    });
    const shortened = stops.some(({ ms }, index) => ms - stops[index - 1]?.ms > LONGEST_PAUSE_MS);
    write(
      "#chart-note",
      shortened
        ? gettext("Cards cleared over time, long pauses cut")
        : gettext("Cards cleared over time"),
    );
    this.chart.draw(tracks, stops, pinned ? this.#atOf(pinned) : null);
    // The clock runs on to the last card that anyone in a room took.
    this.transport.load(
      stops.filter(
        ({ mover }, at) =>
          tracks[mover].positions.length || (tracks.length > 2 && at === stops.length - 1),
      ),
    );
  }

  /** Go to the moment after the first track's move. @param {number} seq */
  goTo(seq) {
    this.transport.seek(this.#atOf(seq));
  }

  /** @param {number} seq */
  #atOf(seq) {
    return this.#stops.find(({ seqs }) => seqs[0] === seq)?.at ?? 0;
  }

  /** @param {number} at @param {boolean} byStep */
  #show(at, byStep) {
    const stop = this.#stops.findLast((each) => each.at <= at) ?? this.#stops[0];
    const time = formatTime(stop.ms + at - stop.at);
    this.chart.moveCursor(at);
    write("#clock", `${time} / ${formatTime(this.#stops[this.#stops.length - 1].ms)}`);
    if (stop === this.#shown) return;
    const isFirst = !this.#shown;
    this.#shown = stop;
    this.#tracks.slice(0, this.sides.length).forEach(({ positions, cleared }, index) => {
      const { board, count } = this.sides[index];
      const seq = stop.seqs[index];
      count.textContent = gettext("%(cleared)s of %(total)s", {
        cleared: cleared[seq],
        total: board.rules.to_clear,
      });
      board.peek = positions[seq] === this.laidOpen ? [...board.rules.slots.keys()] : [];
      if (positions[seq] && (positions[seq] !== board.position || isFirst))
        board.show(positions[seq]);
    });
    const caption = this.#annotate(stop.seqs[0], this.sides[0].board);
    write("#caption", caption);
    find("#scrub").setAttribute("aria-valuetext", titled({ title: time, text: caption }));
    if (byStep) this.#tell(stop, caption);
  }

  /** @param {Stop} stop @param {string} caption */
  #tell({ mover, seqs }, caption) {
    const { name, moves, positions } = this.#tracks[mover];
    const seq = seqs[mover];
    const move =
      seq > 0 &&
      positions.length > 0 &&
      describeMove(positions[seq - 1], moves[seq - 1], positions[seq]);
    announce(sentences(move && gettext("%(name)s: %(move)s", { name, move }), caption));
  }
}
