/** The layout and the stock, as places to put cards in. */

import { element } from "../dom.js";
import { gettext } from "../i18n.js";
import { cardFace, cardName } from "../table/face.js";
import { makeTabStop, rove } from "./roving.js";

const STOCK_ROW = 12;

/** @param {Rules} rules @param {number} at */
export function placeName({ slots, pyramid_size, first_draw, shape }, at) {
  const draw = at - first_draw + 1;
  if (at >= slots.length)
    return draw
      ? gettext("stock card %(number)s", { number: draw })
      : gettext("the start of the waste");
  const { row, x } = slots[at];
  if (at >= pyramid_size)
    return gettext("column %(column)s, card %(number)s", { column: x / 2 + 1, number: row + 1 });
  if (row)
    return gettext("row %(row)s, card %(number)s", {
      row: row + 1,
      number: at - slots.findIndex((slot) => slot.row === row) + 1,
    });
  return shape === "peaks"
    ? [gettext("the left peak"), gettext("the middle peak"), gettext("the right peak")][at]
    : gettext("the peak");
}

export class Slots {
  /** @param {HTMLElement} container @param {Rules} rules @param {(at: number) => void} onSelect */
  constructor(container, rules, onSelect) {
    this.rules = rules;
    /** By position. @type {HTMLElement[]} */
    this.buttons = Array.from({ length: rules.deck_size }, (_, at) => {
      const button = element("button", {
        type: "button",
        class: "slot",
        "data-position": String(at),
      });
      button.addEventListener("click", () => onSelect(at));
      return button;
    });
    const { slots, pyramid_size } = rules;
    const rowsOf = (/** @type {number} */ from, /** @type {number} */ to) => {
      /** @type {HTMLElement[][]} */
      const rows = [];
      for (let at = from; at < to; at++)
        (rows[slots[at]?.row ?? Math.floor((at - from) / STOCK_ROW)] ??= []).push(this.buttons[at]);
      return rows;
    };
    const [overlapping, columns, stock] = [
      rowsOf(0, pyramid_size),
      rowsOf(pyramid_size, slots.length),
      rowsOf(slots.length, rules.deck_size),
    ];
    const block = (/** @type {string} */ name, /** @type {HTMLElement[][]} */ rows) =>
      rows.length
        ? [element("div", { class: name }, ...rows.map((row) => element("div", {}, ...row)))]
        : [];
    const caption = (/** @type {unknown} */ applies, /** @type {string} */ text) =>
      applies ? [element("p", { class: "fine" }, text)] : [];
    overlapping.flat().forEach((button, at) => {
      // eslint-disable-next-line no-restricted-syntax -- CSS, not words
      button.style.gridColumn = `${slots[at].x + 1} / span 2`;
    });
    container.style.setProperty("--across", String(overlapping.at(-1)?.length ?? 1));
    this.stockCaption = element("p", { class: "fine" });
    container.replaceChildren(
      ...caption(rules.face_down, gettext("The peaks, with their face-down cards too")),
      ...block("slots-pyramid", overlapping),
      ...caption(columns.length, gettext("The columns, with the free cards last")),
      ...block("slots-columns", columns),
      ...(stock.length ? [this.stockCaption, ...block("slots-stock", stock)] : []),
    );
    rove([...overlapping, ...columns, ...stock], (button) =>
      onSelect(this.buttons.indexOf(button)),
    );
  }

  /** @param {import("./sheet.js").Sheet} sheet @param {boolean} needsStock @param {number} clash a place to point out, or -1 */
  show({ cards, cursor }, needsStock, clash) {
    const stock = needsStock
      ? gettext("The stock, in the order drawn")
      : gettext("The stock: optional under these rules");
    this.stockCaption.textContent =
      this.rules.first_draw > this.rules.slots.length
        ? gettext("The card that starts the waste, then the stock in the order drawn")
        : stock;
    const hadFocus = this.buttons.some((button) => button === document.activeElement);
    this.buttons.forEach((button, at) => {
      const [card, place] = [cards[at], placeName(this.rules, at)];
      if (button.dataset.holds !== (card ?? ""))
        button.replaceChildren(...(card ? [cardFace(card)] : []));
      button.dataset.holds = card ?? "";
      button.classList.toggle("clash", at === clash);
      button.setAttribute("aria-pressed", String(at === cursor));
      button.setAttribute(
        "aria-label",
        card
          ? gettext("%(card)s, %(place)s", { card: cardName(card), place })
          : gettext("Empty, %(place)s", { place }),
      );
    });
    if (cursor < 0) return;
    makeTabStop(this.buttons, this.buttons[cursor]);
    if (hadFocus) this.buttons[cursor].focus({ preventScroll: true });
  }
}
