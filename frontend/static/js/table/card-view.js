/** One card's element. It is touched only where something has changed, which keeps a tap within a frame. */

import { element } from "../dom.js";
import { gettext } from "../i18n.js";
import { cardFace, cardName } from "./face.js";
import { afterPaint } from "./frames.js";
import { flip } from "./motion.js";

/**
 * @typedef {{x: number, y: number, scale: number, layer: number}} Spot
 *
 * @typedef {object} Look
 * @property {"layout" | "waste" | "stock"} zone
 * @property {string | null} face `null` for its back, and for a face that is still on its way
 * @property {boolean} faceUp
 * @property {boolean} peeked shown although the rules have it face down
 * @property {boolean} underneath hidden by the waste's top cards
 * @property {boolean} buried too deep in a pile to be drawn at all
 * @property {boolean} covered
 * @property {boolean} pickable
 */

/** How long a card waits for its face before it pulses. */
const OVERDUE_MS = 350;

export class CardView {
  #overdue = 0;
  /** @type {boolean | undefined} */
  #isTabStop;
  #look = "";
  /** `undefined` while nothing is drawn. @type {string | null | undefined} */
  #face;
  /** @type {Spot} */
  spot = { x: NaN, y: NaN, scale: 1, layer: 0 };

  /** @param {Rules} rules @param {number} at @param {boolean} interactive @param {boolean} spread */
  constructor(rules, at, interactive, spread) {
    this.rules = rules;
    this.at = at;
    this.interactive = interactive;
    this.spread = spread;
    const attributes = { class: "card", "data-position": String(at) };
    /** @type {HTMLElement} */
    this.element = interactive
      ? element("button", { ...attributes, type: "button" })
      : element("div", { ...attributes, role: "img" });
  }

  get isPlaced() {
    return !Number.isNaN(this.spot.x);
  }

  /** @param {Look} look */
  show(look) {
    const { zone, face, faceUp, peeked, underneath, buried, covered, pickable } = look;
    const key = `${zone}${face}${+faceUp}${+peeked}${+underneath}${+buried}${+covered}${+pickable}`;
    if (key === this.#look) return;
    this.#look = key;
    const { inert, dataset } = this.element;
    const wasInPile = inert && zone === dataset.zone;
    const isHidden = underneath || (zone === "stock" && covered && !faceUp);
    // Each draw gives a hidden card a face and takes another's, which the move need not wait for.
    if (wasInPile && isHidden) afterPaint(() => this.#look === key && this.#draw(look));
    else this.#draw(look);
  }

  /** @param {Look} look */
  #draw(look) {
    const { zone, face, faceUp, peeked, underneath, buried, covered, pickable } = look;
    const { element: card, interactive } = this;
    const outOfReach = !faceUp || underneath;
    this.#put(zone, outOfReach);
    card.classList.toggle("deep", underneath);
    card.classList.toggle("buried", buried);
    card.classList.toggle("peeked", peeked);
    this.#awaitFace(faceUp && !face);
    card.classList.toggle("covered", faceUp && covered && !pickable);
    card.classList.toggle("pickable", interactive && pickable);
    card.ariaLabel = outOfReach ? null : this.#label(look);
    if (interactive) this.#setTabStop(pickable);
    this.#turnUp(buried ? undefined : face);
  }

  /** It keeps its face, to fade away with. */
  remove() {
    if (this.#look === "gone") return;
    this.#look = "gone";
    this.#put("gone", true);
    this.element.classList.remove("pickable");
  }

  /** @param {Spot} spot */
  place(spot) {
    const [{ x, y, scale, layer }, before] = [spot, this.spot];
    this.spot = spot;
    if (x !== before.x || y !== before.y || scale !== before.scale)
      this.element.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
    if (layer !== before.layer) this.element.style.zIndex = String(layer);
  }

  /** @param {string} zone @param {boolean} outOfReach */
  #put(zone, outOfReach) {
    const card = this.element;
    if (card.dataset.zone !== zone) card.dataset.zone = zone;
    if (card.inert === outOfReach) return;
    card.inert = outOfReach;
    card.ariaHidden = String(outOfReach);
  }

  /** @param {boolean} isStop */
  #setTabStop(isStop) {
    if (isStop === this.#isTabStop) return;
    this.#isTabStop = isStop;
    const update = () => (this.element.tabIndex = this.#isTabStop ? 0 : -1);
    // On the focused element it makes Chromium work out styles at once, with the move half drawn.
    if (this.element === document.activeElement) afterPaint(update);
    else update();
  }

  /** A timer starts the pulse, as a delayed animation would cost every draw a layer. @param {boolean} waiting */
  #awaitFace(waiting) {
    const { classList } = this.element;
    if (classList.contains("turning") === waiting) return;
    classList.toggle("turning", waiting);
    classList.toggle("overdue", false);
    clearTimeout(this.#overdue);
    if (waiting) this.#overdue = setTimeout(() => classList.add("overdue"), OVERDUE_MS);
  }

  /** @param {string | null | undefined} face */
  #turnUp(face) {
    const before = this.#face;
    if (face === before) return;
    this.#face = face;
    this.element.replaceChildren(...(face === undefined ? [] : [cardFace(face)]));
    if (before === null && face) flip(this.element);
  }

  /** @param {Look} look */
  #label({ zone, face, covered }) {
    const card = cardName(face);
    if (zone === "stock")
      return this.spread
        ? gettext("%(card)s, in the stock", { card })
        : gettext("%(card)s, top of the stock", { card });
    if (zone === "waste")
      return covered
        ? gettext("%(card)s, in the waste, covered", { card })
        : gettext("%(card)s, top of the waste", { card });
    const { row, x } = this.rules.slots[this.at];
    const place = { card, row: row + 1, column: x / 2 + 1 };
    if (this.at < this.rules.pyramid_size)
      return covered
        ? gettext("%(card)s, row %(row)s, covered", place)
        : gettext("%(card)s, row %(row)s, free", place);
    return covered
      ? gettext("%(card)s, column %(column)s, covered", place)
      : gettext("%(card)s, column %(column)s, free", place);
  }
}
