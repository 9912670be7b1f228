/** What lies round the stock and waste: outlines, the count, pass and run, and the buttons that draw. */

import { element, icon, setText } from "../dom.js";
import { gettext, ngettext, pgettext } from "../i18n.js";

/** From this many cards a run is lit up. */
export const LONG_RUN = 5;

export class Piles {
  /** @type {string | null} */
  #action = null;

  /** @param {HTMLElement} board @param {boolean} interactive @param {boolean} hasDrawButton */
  constructor(board, interactive, hasDrawButton) {
    this.wasteOutline = element("div", { class: "outline" });
    this.stockOutline = element("div", { class: "outline" });
    this.count = element("span", { class: "stock-count" });
    this.caption = element("span", { class: "stock-pass" });
    this.run = element("span", { class: "run" });
    this.wasteLabels = element("div", { class: "stock-labels", "aria-hidden": "true" }, this.run);
    // It lies above the cards, so that one still flying to the waste cannot catch the next tap.
    this.stock = interactive
      ? element("button", { class: "stock", type: "button", "data-turn": "" })
      : element("div", { class: "stock", role: "img" });
    this.labels = element(
      "div",
      { class: "stock-labels", "aria-hidden": "true" },
      this.count,
      this.caption,
    );
    this.drawButton = element("button", {
      class: "button primary draw",
      type: "button",
      "data-turn": "",
    });
    this.hasDrawButton = hasDrawButton;
    /** Where the keyboard goes to draw. */
    this.button = hasDrawButton ? this.drawButton : this.stock;
    board.append(this.wasteOutline, this.stockOutline, this.stock, this.labels, this.wasteLabels);
    if (hasDrawButton) board.append(this.drawButton);
  }

  /** @param {import("./geometry.js").Geometry} geometry */
  place({ pile, stock, waste, drawButton }) {
    for (const part of [
      this.wasteOutline,
      this.stockOutline,
      this.stock,
      this.labels,
      this.wasteLabels,
    ]) {
      const { x, y } = part === this.wasteOutline || part === this.wasteLabels ? waste : stock;
      Object.assign(part.style, { left: `${x}px`, top: `${y}px`, fontSize: `${pile}px` });
    }
    const { x, y, width } = drawButton;
    Object.assign(this.drawButton.style, { left: `${x}px`, top: `${y}px`, width: `${width}px` });
  }

  /** @param {Position} position */
  show(position) {
    const { stock, turn, run, isHeld } = position;
    // Where cards go onto the waste there are no passes to tell apart.
    const pass = position.matching.ontoWaste ? "" : passName(position);
    const action = {
      draw: pgettext("stock", "Draw"),
      recycle: pgettext("stock", "Recycle"),
      none: pgettext("stock", "Empty"),
    }[turn ?? "none"];
    const label = pass
      ? ngettext(
          "%(action)s. %(count)s in the stock. %(pass)s.",
          "%(action)s. %(count)s in the stock. %(pass)s.",
          stock.length,
          { action, pass },
        )
      : ngettext(
          "%(action)s. %(count)s in the stock.",
          "%(action)s. %(count)s in the stock.",
          stock.length,
          { action },
        );
    setText(this.count, String(stock.length));
    setText(this.caption, pass);
    if (run > 1) setText(this.run, gettext("Run of %(count)s", { count: run }));
    // Not `hidden`, which the page's `:has()` rules watch.
    this.run.classList.toggle("shown", run > 1);
    this.run.classList.toggle("long", run >= LONG_RUN);
    if (this.stock.ariaLabel !== label) this.stock.ariaLabel = this.drawButton.ariaLabel = label;
    if (this.stock instanceof HTMLButtonElement) this.stock.ariaDisabled = isHeld ? "true" : null;
    if (action === this.#action) return;
    this.#action = action;
    this.stockOutline.replaceChildren(...(stock.length ? [] : [icon(turn ? "recycle" : "close")]));
    this.stock.hidden = this.hasDrawButton && stock.length > 0;
    this.drawButton.textContent = action;
    this.drawButton.classList.toggle("primary", turn !== null);
  }
}

/** @param {Position} position */
export function passName({ pass, rules }) {
  if (rules.passes === 1) return gettext("One pass");
  return rules.passes
    ? gettext("Pass %(pass)s of %(passes)s", { pass, passes: rules.passes })
    : gettext("Pass %(pass)s", { pass });
}
