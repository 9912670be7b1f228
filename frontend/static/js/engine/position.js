/**
 * The server's rules again, so that a tap never waits for the server.
 * Positions are immutable, and nothing here decides a result.
 */

import { KING, rankOf } from "./cards.js";

/**
 * @typedef {object} Rules As `games.views.table_rules` sends them.
 * @property {string} name
 * @property {{row: number, x: number, covers: number[]}[]} slots
 * @property {number} rows
 * @property {number} columns
 * @property {number} pyramid_size
 * @property {number} deck_size
 * @property {number} to_clear
 * @property {number | null} passes
 * @property {number} draw
 * @property {boolean} open_stock
 * @property {boolean} overlap
 * @property {"pairs" | "par"} scoring
 */

const POINTS_PER_CARD = 10;
const PAR_BONUS = [0, 50, 35, 20];

/** The move that takes these positions. @param {number[]} positions */
export function removal(...positions) {
  return positions.sort((a, b) => a - b).join("+");
}

/** The positions that a move takes: none for a draw or a recycle. @param {string} move */
export function positionsOf(move) {
  return move === "draw" || move === "recycle" ? [] : move.split("+").map(Number);
}

export class Position {
  /**
   * The table as dealt.
   * @param {Rules} rules @param {(string | null)[]} cards `null` for a face not seen yet
   */
  constructor(rules, cards) {
    this.rules = rules;
    this.cards = cards;
    /** Whether each position's card is still on the table. */
    this.left = cards.map(() => true);
    /** The first position not yet drawn in this pass. */
    this.cursor = rules.slots.length;
    this.pass = 1;
    /** The pass on which the goal was cleared, or 0. */
    this.wonOnPass = 0;
  }

  /** In drawing order. */
  get stock() {
    return this.#leftAmong(this.cursor, this.left.length);
  }

  /** With the top card last. */
  get waste() {
    return this.#leftAmong(this.rules.slots.length, this.cursor);
  }

  get free() {
    return this.#leftAmong(0, this.rules.slots.length).filter((at) => !this.#covers(at).length);
  }

  get playable() {
    return [...this.free, ...this.waste.slice(-1), ...this.stock.slice(0, this.rules.open_stock ? 1 : 0)];
  }

  /** What a player can pick up: the playable cards, and any that pairs with its one cover. */
  get pickable() {
    const known = this.playable.filter((at) => this.cards[at]);
    return [...new Set([...known, ...this.#overlappingPairs().flat()])].sort((a, b) => a - b);
  }

  get cleared() {
    return this.rules.to_clear - this.#leftAmong(0, this.rules.to_clear).length;
  }

  get score() {
    const remaining = this.#leftAmong(0, this.left.length).length;
    if (this.rules.scoring === "par") return (PAR_BONUS[this.wonOnPass] ?? 0) - remaining;
    return POINTS_PER_CARD * (this.left.length - remaining);
  }

  /** What the stock allows now. @returns {"draw" | "recycle" | null} */
  get turn() {
    if (this.stock.length) return "draw";
    return this.waste.length && this.pass !== this.rules.passes ? "recycle" : null;
  }

  /** Every move allowed, as far as the faces are known. */
  get legalMoves() {
    const { playable, turn } = this;
    const moves = playable.flatMap((at, index) => [
      ...(this.rank(at) === KING ? [removal(at)] : []),
      ...playable.slice(index + 1).filter((other) => this.#make13(at, other)).map((other) => removal(at, other)),
    ]);
    moves.push(...this.#overlappingPairs().map((pair) => removal(...pair)));
    return turn ? [...moves, turn] : moves;
  }

  /** Whether the game is not won and no draws and recycles reach a removal. Every face must be known. */
  get isStuck() {
    /** @type {Position} */
    let position = this;
    while (!this.wonOnPass && position.legalMoves.every((move) => move === position.turn)) {
      // A second recycle would only show the same cards again.
      if (!position.turn || position.pass > this.pass + 1) return true;
      position = position.play(position.turn);
    }
    return false;
  }

  /** How many pyramid cards of a rank the stock has no partner for. @param {number} rank */
  unsupplied(rank) {
    const needy = this.#leftAmong(0, this.rules.pyramid_size).filter((at) => this.rank(at) === rank);
    const supply = this.#leftAmong(this.rules.pyramid_size, this.left.length).filter((at) => this.rank(at) === KING - rank);
    return Math.max(0, needy.length - supply.length);
  }

  /** NaN for a face not seen yet, so that it pairs with nothing. @param {number} at */
  rank(at) {
    const card = this.cards[at];
    return card ? rankOf(card) : NaN;
  }

  /** @param {string} move */
  allows(move) {
    return this.legalMoves.includes(move);
  }

  /** The position after a move that `allows` accepts. @param {string} move */
  play(move) {
    const next = Object.assign(new Position(this.rules, this.cards), this);
    if (move === "draw") {
      next.cursor = Math.max(...this.stock.slice(0, this.rules.draw)) + 1;
    } else if (move === "recycle") {
      next.cursor = this.rules.slots.length;
      next.pass += 1;
    } else {
      const taken = positionsOf(move);
      next.left = this.left.map((left, at) => left && !taken.includes(at));
      if (!next.wonOnPass && next.cleared === this.rules.to_clear) next.wonOnPass = this.pass;
    }
    return next;
  }

  /** @param {string[]} moves @returns {Position} */
  after(moves) {
    return moves.reduce((position, move) => position.play(move), /** @type {Position} */ (this));
  }

  /** @param {number} first @param {number} second */
  #make13(first, second) {
    return this.rank(first) + this.rank(second) === KING;
  }

  /** @param {number} at */
  #covers(at) {
    return this.rules.slots[at].covers.filter((cover) => this.left[cover]);
  }

  #overlappingPairs() {
    if (!this.rules.overlap) return [];
    return this.#leftAmong(0, this.rules.slots.length).flatMap((at) => {
      const covers = this.#covers(at);
      const alone = covers.length === 1 && !this.#covers(covers[0]).length;
      return alone && this.#make13(at, covers[0]) ? [[at, covers[0]]] : [];
    });
  }

  /** @param {number} from @param {number} to */
  #leftAmong(from, to) {
    const found = [];
    for (let at = from; at < to; at++) if (this.left[at]) found.push(at);
    return found;
  }
}
