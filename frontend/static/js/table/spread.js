/** A stock that lies face up, for rules under which every one of its cards comes round again. */

import { element } from "../dom.js";
import { Position, positionsOf } from "../engine/position.js";
import { gettext } from "../i18n.js";
import { arrangeSpread } from "./geometry.js";

/** A position with no waste and no draws: any stock card pairs with a free one. */
export class SpreadPosition extends Position {
  /** @param {Position} position */
  static of({ rules, cards, left, wonOnPass }) {
    return Object.assign(new SpreadPosition(rules, cards), { left, wonOnPass });
  }

  get playable() {
    return [...this.free, ...this.stock];
  }

  get turn() {
    return null;
  }

  /** @returns {string[]} */
  get legalMoves() {
    return super.legalMoves.filter((move) => {
      const [first, second] = positionsOf(move);
      return second === undefined || first < this.rules.slots.length;
    });
  }

  /** @param {string} move */
  play(move) {
    return /** @type {this} */ (SpreadPosition.of(super.play(move)));
  }
}

/** Where the cards of such a table lie, and the tray under its stock. */
export class Spread {
  /** The stock's positions, by rank. @type {number[]} */
  order = [];
  /** @type {import("./geometry.js").SpreadGeometry["slots"]} */
  #slots = [];

  /** @param {HTMLElement} board @param {Rules} rules */
  constructor(board, rules) {
    this.rules = rules;
    this.rows = rules.rows;
    this.tray = board.appendChild(
      element(
        "div",
        { class: "tray", "aria-hidden": "true", hidden: "" },
        gettext("Stock: take any card"),
      ),
    );
  }

  /** @param {Position} position */
  layOut(position) {
    this.order = position.stock.toSorted((a, b) => position.rank(a) - position.rank(b));
    this.rows = 1 + Math.max(0, ...position.free.map((at) => this.rules.slots[at].row));
    this.tray.hidden = false;
  }

  /** @param {number} width @param {number} height @returns {number} the width of a card */
  place(width, height) {
    const { card, slots, tray } = arrangeSpread(
      this.rules,
      width,
      height,
      this.rows,
      this.order.length,
    );
    this.#slots = slots;
    Object.assign(this.tray.style, {
      left: `${tray.x}px`,
      top: `${tray.y}px`,
      width: `${tray.width}px`,
      height: `${tray.height}px`,
    });
    return card;
  }

  /** @param {number} at */
  spot(at) {
    const size = this.rules.slots.length;
    const index = at < size ? at : size + this.order.indexOf(at);
    return { ...this.#slots[index], layer: index + 1 };
  }
}
