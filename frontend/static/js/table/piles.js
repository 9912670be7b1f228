/** What lies round the stock and waste: outlines, the count and pass, and the buttons that draw. */

import { element, icon } from "../dom.js";
import { gettext, ngettext, pgettext } from "../i18n.js";

export class Piles {
  /** @param {HTMLElement} board @param {boolean} interactive @param {boolean} hasDrawButton */
  constructor(board, interactive, hasDrawButton) {
    this.wasteOutline = element("div", { class: "outline" });
    this.stockOutline = element("div", { class: "outline" });
    this.count = element("span", { class: "stock-count" });
    this.caption = element("span", { class: "stock-pass" });
    // It lies above the cards, so that one still flying to the waste cannot catch the next tap.
    this.stock = interactive
      ? element("button", { class: "stock", type: "button", "data-turn": "" })
      : element("div", { class: "stock", role: "img" });
    this.labels = element("div", { class: "stock-labels", "aria-hidden": "true" }, this.count, this.caption);
    this.drawButton = element("button", { class: "button primary draw", type: "button", "data-turn": "" });
    this.hasDrawButton = hasDrawButton;
    /** Where the keyboard goes to draw. */
    this.button = hasDrawButton ? this.drawButton : this.stock;
    board.append(this.wasteOutline, this.stockOutline, this.stock, this.labels);
    if (hasDrawButton) board.append(this.drawButton);
  }

  /** @param {import("./geometry.js").Geometry} geometry */
  place({ pile, stock, waste, drawButton }) {
    for (const part of [this.wasteOutline, this.stockOutline, this.stock, this.labels]) {
      const { x, y } = part === this.wasteOutline ? waste : stock;
      Object.assign(part.style, { left: `${x}px`, top: `${y}px`, fontSize: `${pile}px` });
    }
    const { x, y, width } = drawButton;
    Object.assign(this.drawButton.style, { left: `${x}px`, top: `${y}px`, width: `${width}px` });
  }

  /** @param {Position} position */
  show(position) {
    const { stock, turn } = position;
    const pass = passName(position);
    const action = { draw: pgettext("stock", "Draw"), recycle: pgettext("stock", "Recycle"), none: pgettext("stock", "Empty") }[turn ?? "none"];
    const label = ngettext("%(action)s. %(count)s in the stock. %(pass)s.", "%(action)s. %(count)s in the stock. %(pass)s.", stock.length, { action, pass });
    this.count.textContent = String(stock.length);
    this.caption.textContent = pass;
    this.stockOutline.replaceChildren(...(stock.length ? [] : [icon(turn ? "recycle" : "close")]));
    this.stock.hidden = this.hasDrawButton && stock.length > 0;
    this.drawButton.textContent = action;
    this.drawButton.classList.toggle("primary", turn !== null);
    for (const button of [this.stock, this.drawButton]) button.setAttribute("aria-label", label);
  }
}

/** @param {Position} position */
export function passName({ pass, rules }) {
  if (rules.passes === 1) return gettext("One pass");
  return rules.passes ? gettext("Pass %(pass)s of %(passes)s", { pass, passes: rules.passes }) : gettext("Pass %(pass)s", { pass });
}
