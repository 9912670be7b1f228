/** The layout and the stock, as places to put cards in. */

import { element } from "../dom.js";
import { gettext } from "../i18n.js";
import { cardFace, cardName } from "../table/face.js";
import { makeTabStop, rove } from "./roving.js";

const STOCK_ROW = 12;

/** @param {Rules} rules @param {number} at */
export function placeName({ slots, pyramid_size }, at) {
  if (at >= slots.length) return gettext("stock card %(number)s", { number: at - slots.length + 1 });
  const { row, x } = slots[at];
  if (at >= pyramid_size) return gettext("column %(column)s, card %(number)s", { column: x / 2 + 1, number: row + 1 });
  return at ? gettext("row %(row)s, card %(number)s", { row: row + 1, number: at - (row * (row + 1)) / 2 + 1 }) : gettext("the peak");
}

export class Slots {
  /** @param {HTMLElement} container @param {Rules} rules @param {(at: number) => void} onSelect */
  constructor(container, rules, onSelect) {
    this.rules = rules;
    /** By position. @type {HTMLElement[]} */
    this.buttons = Array.from({ length: rules.deck_size }, (_, at) => {
      const button = element("button", { type: "button", class: "slot", "data-position": String(at) });
      button.addEventListener("click", () => onSelect(at));
      return button;
    });
    let taken = 0;
    const take = (/** @type {number} */ count) => this.buttons.slice(taken, (taken += count));
    const pyramid = Array.from({ length: rules.rows }, (_, row) => take(row + 1));
    const width = rules.columns || STOCK_ROW;
    const rest = Array.from({ length: Math.ceil((rules.deck_size - taken) / width) }, () => take(width));
    const block = (/** @type {string} */ name, /** @type {HTMLElement[][]} */ rows) => element("div", { class: name }, ...rows.map((row) => element("div", {}, ...row)));
    this.caption = element("p", { class: "fine" });
    container.style.setProperty("--rows", String(rules.rows));
    container.replaceChildren(block("slots-pyramid", pyramid), this.caption, block(rules.columns ? "slots-columns" : "slots-stock", rest));
    rove([...pyramid, ...rest], (button) => onSelect(this.buttons.indexOf(button)));
  }

  /** @param {import("./sheet.js").Sheet} sheet @param {boolean} needsStock @param {number} clash a place to point out, or -1 */
  show({ cards, cursor }, needsStock, clash) {
    const stock = needsStock ? gettext("The stock, in the order drawn") : gettext("The stock: optional under these rules");
    this.caption.textContent = this.rules.columns ? gettext("The columns, with the free cards last") : stock;
    const hadFocus = this.buttons.some((button) => button === document.activeElement);
    this.buttons.forEach((button, at) => {
      const [card, place] = [cards[at], placeName(this.rules, at)];
      if (button.dataset.holds !== (card ?? "")) button.replaceChildren(...(card ? [cardFace(card)] : []));
      button.dataset.holds = card ?? "";
      button.classList.toggle("clash", at === clash);
      button.setAttribute("aria-pressed", String(at === cursor));
      button.setAttribute("aria-label", card ? gettext("%(card)s, %(place)s", { card: cardName(card), place }) : gettext("Empty, %(place)s", { place }));
    });
    if (cursor < 0) return;
    makeTabStop(this.buttons, this.buttons[cursor]);
    if (hadFocus) this.buttons[cursor].focus({ preventScroll: true });
  }
}
