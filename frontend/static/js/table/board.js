/** Draws any position into a container, filling it. It knows nothing of input or the server. */

import { element } from "../dom.js";
import { gettext } from "../i18n.js";
import { cardFace, cardName } from "./face.js";
import { arrange, FAN, hasStock } from "./geometry.js";
import { flip } from "./motion.js";
import { Piles } from "./piles.js";
import { Spread } from "./spread.js";

/** @typedef {{x: number, y: number, scale: number, layer: number}} Spot */

/** Deeper cards of a pile cast no shadow, or the shadows would add up. */
const PILE_DEPTH = 4;
const LAYERS = { stock: 100, waste: 300, leaving: 500 };

export class Board {
  /** @type {Position | null} */
  position = null;
  /** @type {Spot[]} */
  #spots = [];
  /** @type {(string | null | undefined)[]} */
  #faces = [];

  /**
   * @param {HTMLElement} container its size comes from CSS
   * @param {Rules} rules
   * @param {{interactive?: boolean, spread?: boolean}} [options] whether cards are buttons or
   *   pictures, and whether the stock lies face up, for a `SpreadPosition`
   */
  constructor(container, rules, { interactive = false, spread = false } = {}) {
    this.rules = rules;
    this.interactive = interactive;
    this.element = container.appendChild(element("div", { class: "board", role: "group", "aria-label": gettext("Cards") }));
    /** By position. @type {HTMLElement[]} */
    this.cards = Array.from({ length: rules.deck_size }, (_, at) => {
      const attributes = { class: "card", "data-position": String(at) };
      return interactive ? element("button", { ...attributes, type: "button" }) : element("div", { ...attributes, role: "img" });
    });
    this.element.append(...this.cards);
    this.spread = spread ? new Spread(this.element, rules) : null;
    this.piles = hasStock(rules) && !spread ? new Piles(this.element, interactive, interactive && rules.open_stock) : null;
    this.geometry = this.#measure();
    new ResizeObserver(() => this.#resize()).observe(this.element);
  }

  /** Cards glide from wherever they were, so any position may follow any other. @param {Position} position */
  show(position) {
    const before = this.position;
    this.position = position;
    const { stock, waste, free, pickable } = position;
    const leaving = before ? this.cards.map((_, at) => at).filter((at) => before.left[at] && !position.left[at]) : [];
    const meeting = leaving.length && leaving.length <= 2 ? midpoint(leaving.map((at) => this.#spots[at])) : null;

    this.cards.forEach((card, at) => {
      if (!position.left[at]) {
        if (meeting && leaving.includes(at)) this.#place(at, meeting);
        // Somewhere sensible to come back from, if a replay steps back past its removal.
        else if (!this.#spots[at]) this.#place(at, this.#spot(at, at < this.rules.slots.length ? "layout" : "waste", 0, 1));
        card.dataset.zone = "gone";
        card.classList.remove("pickable");
        setOutOfReach(card, true);
        return;
      }
      const zone = at < this.rules.slots.length ? "layout" : at < position.cursor ? "waste" : "stock";
      const depth = { layout: 0, waste: waste.length - 1 - waste.indexOf(at), stock: this.spread ? 0 : stock.indexOf(at) }[zone];
      const faceUp = zone !== "stock" || ((this.rules.open_stock || this.spread !== null) && depth === 0);
      const covered = zone === "layout" ? !free.includes(at) : depth > 0;
      card.dataset.zone = zone;
      setOutOfReach(card, !faceUp || depth >= (zone === "waste" ? this.rules.draw : 1));
      card.classList.toggle("deep", depth >= (zone === "waste" ? this.rules.draw : PILE_DEPTH));
      card.classList.toggle("covered", faceUp && covered && !pickable.includes(at));
      card.classList.toggle("pickable", this.interactive && pickable.includes(at));
      card.setAttribute("aria-label", this.#label(at, cardName(faceUp ? position.cards[at] : null), zone, covered));
      if (this.interactive) card.tabIndex = pickable.includes(at) ? 0 : -1;
      this.#turnUp(at, faceUp ? position.cards[at] : null);
      this.#place(at, this.#spot(at, zone, depth, waste.length));
    });
    this.piles?.show(position);
  }

  /** Fit a spread table to a position, whose cards then keep their places. @param {Position} position */
  layOut(position) {
    this.spread?.layOut(position);
    this.position = null;
    this.#resize(position);
  }

  /** Ring the given cards, and the stock if asked, as for a hint. @param {number[]} positions */
  highlight(positions, stock = false) {
    this.cards.forEach((card, at) => card.classList.toggle("highlighted", positions.includes(at)));
    this.piles?.button.classList.toggle("highlighted", stock);
  }

  /** The position of the card that an event happened on. @param {EventTarget | null} target */
  positionOf(target) {
    const at = this.cards.findIndex((card) => target instanceof Node && card.contains(target));
    return at < 0 ? null : at;
  }

  /** Where the middle of a card rests on the board. @param {number} at */
  centre(at) {
    const { x, y, scale } = this.#spots[at];
    const card = this.cards[at];
    return { x: x + (card.offsetWidth * scale) / 2, y: y + (card.offsetHeight * scale) / 2 };
  }

  /** The nearest of some cards to a point. @param {number[]} positions @param {{x: number, y: number}} point */
  nearest(positions, { x, y }) {
    const distances = positions.map((at) => Math.hypot(this.centre(at).x - x, this.centre(at).y - y));
    const distance = Math.min(...distances);
    return { at: positions[distances.indexOf(distance)], distance };
  }

  #measure() {
    const { clientWidth, clientHeight } = this.element;
    const geometry = arrange(this.rules, clientWidth, clientHeight, this.piles?.hasDrawButton ?? false);
    if (this.spread) geometry.card = this.spread.place(clientWidth, clientHeight);
    this.element.style.fontSize = `${geometry.card}px`;
    this.piles?.place(geometry);
    return geometry;
  }

  #resize(position = this.position) {
    this.element.classList.add("resizing");
    this.geometry = this.#measure();
    if (position) this.show(position);
    // Reading the layout makes the cards jump now, while transitions are off.
    this.element.getBoundingClientRect();
    this.element.classList.remove("resizing");
  }

  /** @param {number} at @param {string} zone @param {number} depth @param {number} wasteSize @returns {Spot} */
  #spot(at, zone, depth, wasteSize) {
    if (this.spread) return this.spread.spot(at);
    const { card, pile, slots, stock, waste } = this.geometry;
    if (zone === "layout") return { ...slots[at], layer: at + 1 };
    const scale = pile / card;
    if (zone === "waste") {
      const fanned = Math.min(depth, this.rules.draw - 1, wasteSize - 1);
      return { x: waste.x - fanned * FAN * pile, y: waste.y, scale, layer: LAYERS.waste + at };
    }
    const sunk = Math.min(depth, PILE_DEPTH - 1) * 1.5;
    return { x: stock.x + sunk, y: stock.y + sunk, scale, layer: LAYERS.stock + this.cards.length - at };
  }

  /** @param {number} at @param {Spot} spot */
  #place(at, spot) {
    this.#spots[at] = spot;
    const transform = `translate(${spot.x}px, ${spot.y}px) scale(${spot.scale})`;
    Object.assign(this.cards[at].style, { transform, zIndex: spot.layer });
  }

  /** @param {number} at @param {string | null} face */
  #turnUp(at, face) {
    const before = this.#faces[at];
    if (face === before) return;
    this.#faces[at] = face;
    this.cards[at].replaceChildren(cardFace(face));
    if (before === null) flip(this.cards[at]);
  }

  /** @param {number} at @param {string} card @param {string} zone @param {boolean} covered */
  #label(at, card, zone, covered) {
    if (zone === "stock" && this.spread) return gettext("%(card)s, in the stock", { card });
    if (zone === "stock") return covered ? gettext("%(card)s, in the stock, covered", { card }) : gettext("%(card)s, top of the stock", { card });
    if (zone === "waste") return covered ? gettext("%(card)s, in the waste, covered", { card }) : gettext("%(card)s, top of the waste", { card });
    const place = { card, row: this.rules.slots[at].row + 1, column: this.rules.slots[at].x / 2 + 1 };
    if (at < this.rules.pyramid_size) return covered ? gettext("%(card)s, row %(row)s, covered", place) : gettext("%(card)s, row %(row)s, free", place);
    return covered ? gettext("%(card)s, column %(column)s, covered", place) : gettext("%(card)s, column %(column)s, free", place);
  }
}

/** @param {HTMLElement} card @param {boolean} out */
function setOutOfReach(card, out) {
  card.inert = out;
  card.setAttribute("aria-hidden", String(out));
}

/** @param {Spot[]} spots @returns {Spot} */
function midpoint(spots) {
  const [first, last = first] = spots;
  return { x: (first.x + last.x) / 2, y: (first.y + last.y) / 2, scale: 1, layer: LAYERS.leaving };
}
