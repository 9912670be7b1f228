/** Others' tables in a duel between friends: whole for a player who has finished, else only their shapes. */

import { element, find, pageData } from "../dom.js";
import { Position } from "../engine/position.js";
import { gettext } from "../i18n.js";
import { Board } from "../table/board.js";

export class Watching {
  /** @type {Rules} */
  #rules = pageData("rules");
  /** @type {Board | null} */
  #board = null;
  /** Whether the other's table has come, for a player. */
  hasTable = false;

  /** @param {TableSeen[]} tables */
  take(tables) {
    const [{ cards, moves }] = tables;
    if (!cards || !moves)
      return find("#layouts").replaceChildren(...tables.map((each) => this.#shape(each)));
    this.hasTable = true;
    this.#board ??= new Board(find("#their-table"), this.#rules);
    const dealt = new Position(this.#rules, cards);
    this.#board.show(moves.reduce((position, move) => position.play(move), dealt));
  }

  /** @param {string} name of the player whose table takes the place of one's own, if any does */
  show(name) {
    find("#their-table").hidden = find("#whose-table").hidden = !name;
    if (name) find("#whose-table").textContent = gettext("%(name)s’s table", { name });
  }

  reset() {
    this.hasTable = false;
    this.#board = null;
    find("#their-table").replaceChildren();
    find("#layouts").replaceChildren();
  }

  /** @param {TableSeen} table */
  #shape({ left }) {
    const { slots } = this.#rules;
    const shape = element("div", { class: "layout" });
    shape.style.setProperty("--across", String(2 + Math.max(...slots.map(({ x }) => x))));
    shape.style.setProperty("--down", String(2 + Math.max(...slots.map(({ row }) => row))));
    for (const [at, { x, row }] of slots.entries()) {
      const card = shape.appendChild(element("i", left.includes(at) ? {} : { class: "gone" }));
      card.style.gridArea = [row + 1, x + 1, row + 3, x + 3].join(" / ");
    }
    return shape;
  }
}
