/** The cards entered so far, and the place that the next one goes to. A sheet is immutable. */

import { RANKS, SUITS } from "../engine/cards.js";

export const PACK = [...SUITS].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

export class Sheet {
  /** @param {(string | null)[]} cards by position @param {number} [cursor] the first empty place, if not given */
  constructor(cards, cursor = cards.indexOf(null)) {
    this.cards = cards;
    /** It is -1 once there is nothing left to enter. */
    this.cursor = cursor;
  }

  /** From what was kept or linked to, which may be anything. @param {unknown} kept @param {number} size */
  static from(kept, size) {
    /** @type {(string | null)[]} */
    const cards = Array(size).fill(null);
    for (const [at, card] of (Array.isArray(kept) ? kept.slice(0, size) : []).entries()) {
      if (new Sheet(cards).spare(card)) cards[at] = card;
    }
    return new Sheet(cards);
  }

  get count() {
    return this.cards.filter(Boolean).length;
  }

  /** How many of a card are still to be placed. @param {string} card */
  spare(card) {
    return PACK.includes(card)
      ? this.cards.length / PACK.length - this.cards.filter((each) => each === card).length
      : 0;
  }

  /** @param {number} at */
  select(at) {
    return new Sheet(this.cards, at);
  }

  /** Put a card at the cursor. One that is used up changes places with whatever was there. @param {string} card */
  put(card) {
    const cards = [...this.cards];
    if (!this.spare(card) && cards[this.cursor] !== card)
      cards[cards.lastIndexOf(card)] = cards[this.cursor];
    cards[this.cursor] = card;
    const next = cards.indexOf(null, this.cursor);
    return new Sheet(cards, next < 0 ? undefined : next).#withLastCard();
  }

  erase() {
    return new Sheet(this.cards.with(this.cursor, null), this.cursor);
  }

  /** Empty the cursor's place, by moving cards along as far as the next empty one or off the end. */
  withGap() {
    const cards = this.cards
      .toSpliced(this.cards.indexOf(null, this.cursor), 1)
      .toSpliced(this.cursor, 0, null);
    return new Sheet(cards, this.cursor).#withLastCard();
  }

  /** @returns {Sheet} */
  #withLastCard() {
    if (this.count !== this.cards.length - 1) return this;
    return new Sheet(this.cards.with(this.cursor, PACK.find((card) => this.spare(card)) ?? null));
  }
}
