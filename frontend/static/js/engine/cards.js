/** Cards, which are written as a rank and a suit: `TD`, and their shuffle. */

import { sha256 } from "./sha256.js";

export const KING = 13;
export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";

/** @param {string} card */
export function rankOf(card) {
  return RANKS.indexOf(card[0]) + 1;
}

/** The deck of a seed: the numbered pack, sorted by the SHA-256 of `SEED:NUMBER`. @param {string} seed @param {number} size */
export function shuffle(seed, size) {
  const pack = [...SUITS].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
  return Array.from({ length: size }, (_, number) => ({
    card: pack[number % pack.length],
    key: sha256(`${seed}:${number}`),
  }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ card }) => card);
}
