/** Draws any position into a container, filling it. It knows nothing of input or the server. */

import { element } from "../dom.js";
import { gettext } from "../i18n.js";
import { onSettings, setting } from "../settings.js";
import { CardView } from "./card-view.js";
import { arrange, CARD_HEIGHT, FAN, hasStock } from "./geometry.js";
import { Piles } from "./piles.js";
import { Spread } from "./spread.js";

/** @typedef {import("./card-view.js").Spot} Spot */

/** How many cards of a pile are drawn. More would be work for nothing, and their shadows would add up. */
const PILE_DEPTH = 3;
const LAYERS = { stock: 100, waste: 300, leaving: 500 };
/** Below this width a card that needs no corner index shows its rank across its whole face. */
const SMALL_CARD_PX = 48;

export class Board {
  /** @type {Position | null} */
  position = null;
  /** Face-down cards to show face up from the next `show`, as a review may. @type {number[]} */
  peek = [];
  /** @type {CardView[]} */
  #views;

  /**
   * @param {HTMLElement} container its size comes from CSS
   * @param {Rules} rules
   * @param {{interactive?: boolean, spread?: boolean}} [options] whether cards are buttons or
   *   pictures, and whether the stock lies face up, for a `SpreadPosition`
   */
  constructor(container, rules, { interactive = false, spread = false } = {}) {
    this.rules = rules;
    this.interactive = interactive;
    this.element = container.appendChild(
      element("div", { class: "board", role: "group", "aria-label": gettext("Cards") }),
    );
    this.#views = Array.from(
      { length: rules.deck_size },
      (_, at) => new CardView(rules, at, interactive, spread),
    );
    /** By position. */
    this.cards = this.#views.map((view) => view.element);
    this.element.append(...this.cards);
    this.spread = spread ? new Spread(this.element, rules) : null;
    this.piles =
      hasStock(rules) && !spread
        ? new Piles(this.element, interactive, interactive && rules.open_stock)
        : null;
    this.geometry = this.#measure();
    new ResizeObserver(() => this.#resize()).observe(this.element);
    onSettings(() => this.#resize());
  }

  /** Cards glide from wherever they were, so any position may follow any other. @param {Position} position */
  show(position) {
    const before = this.position;
    this.position = position;
    const { stock, waste, free, pickable, left, cards } = position;
    const { slots, draw } = this.rules;
    const leaving = this.#views.filter((_, at) => before?.left[at] && !left[at]);
    const meeting =
      leaving.length && leaving.length <= 2 ? midpoint(leaving.map((view) => view.spot)) : null;

    this.#views.forEach((view, at) => {
      const inWaste = waste.indexOf(at);
      if (!left[at] && inWaste < 0) {
        if (meeting && leaving.includes(view)) view.place(meeting);
        // Somewhere sensible to come back from, if a replay steps back past its removal.
        else if (!view.isPlaced)
          view.place(this.#spot(at, at < slots.length ? "layout" : "waste", 0, 1));
        return view.remove();
      }
      const zone = inWaste >= 0 ? "waste" : at < slots.length ? "layout" : "stock";
      const depth =
        zone === "waste"
          ? waste.length - 1 - inWaste
          : zone === "stock" && !this.spread
            ? stock.indexOf(at)
            : 0;
      const peeked = zone === "layout" && this.peek.includes(at) && !position.isFaceUp(at);
      const faceUp = peeked || this.spread !== null || position.isFaceUp(at);
      const underneath = zone === "waste" && depth >= draw;
      view.show({
        zone,
        face: faceUp ? cards[at] : null,
        faceUp,
        peeked,
        underneath,
        // The stock's lowest cards make its edge.
        buried:
          zone === "waste"
            ? depth >= PILE_DEPTH + draw - 1
            : depth > 1 && stock.length - depth > PILE_DEPTH,
        covered: zone === "layout" ? !free.includes(at) : depth > 0,
        pickable: pickable.includes(at),
      });
      view.place(this.#spot(at, zone, depth, zone === "waste" ? waste.length : stock.length));
    });
    this.element.classList.toggle("held", position.isHeld);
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
    const card = target instanceof Element && target.closest(".card");
    const at = card instanceof HTMLElement ? this.cards.indexOf(card) : -1;
    return at < 0 ? null : at;
  }

  /** Where the middle of a card rests on the board. @param {number} at */
  centre(at) {
    const { x, y, scale } = this.#views[at].spot;
    const width = this.geometry.card * scale;
    return { x: x + width / 2, y: y + (width * CARD_HEIGHT) / 2 };
  }

  /** The nearest of some cards to a point. @param {number[]} positions @param {{x: number, y: number}} point */
  nearest(positions, { x, y }) {
    const distances = positions.map((at) =>
      Math.hypot(this.centre(at).x - x, this.centre(at).y - y),
    );
    const distance = Math.min(...distances);
    return { at: positions[distances.indexOf(distance)], distance };
  }

  #measure() {
    const { clientWidth, clientHeight } = this.element;
    const options = {
      hasDrawButton: this.piles?.hasDrawButton ?? false,
      leftHanded: setting("hand") === "left",
    };
    const geometry = arrange(this.rules, clientWidth, clientHeight, options);
    if (this.spread) geometry.card = this.spread.place(clientWidth, clientHeight);
    this.element.style.fontSize = `${geometry.card}px`;
    this.element.classList.toggle(
      "small-cards",
      this.rules.face_down && geometry.card < SMALL_CARD_PX,
    );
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

  /** @param {number} at @param {string} zone @param {number} depth @param {number} pileSize @returns {Spot} */
  #spot(at, zone, depth, pileSize) {
    if (this.spread) return this.spread.spot(at);
    const { card, pile, slots, stock, waste } = this.geometry;
    if (zone === "layout") return { ...slots[at], layer: at + 1 };
    const scale = pile / card;
    if (zone === "waste") {
      const fanned = Math.min(depth, this.rules.draw - 1, pileSize - 1);
      return {
        x: waste.x - fanned * FAN * pile,
        y: waste.y,
        scale,
        layer: LAYERS.waste + pileSize - depth,
      };
    }
    // Counted from the bottom, so that a draw moves no card but its own.
    const raised = Math.min(pileSize - 1 - depth, PILE_DEPTH);
    return {
      x: stock.x - raised,
      y: stock.y - raised,
      scale,
      layer: LAYERS.stock + this.cards.length - at,
    };
  }
}

/** @param {Spot[]} spots @returns {Spot} */
function midpoint(spots) {
  const [first, last = first] = spots;
  return { x: (first.x + last.x) / 2, y: (first.y + last.y) / 2, scale: 1, layer: LAYERS.leaving };
}
