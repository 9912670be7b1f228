/**
 * The server's rules again, so that a tap never waits for the server.
 * Positions are immutable, and nothing here decides a result.
 */

import { KING, rankOf } from "./cards.js";
import { MATCHINGS } from "./matching.js";

/**
 * @typedef {object} Rules As `games.rule_sets.table_rules` sends them.
 * @property {string} name
 * @property {"pyramid" | "tri-peaks" | "golf"} game
 * @property {{row: number, x: number, covers: number[]}[]} slots
 * @property {"pyramid" | "peaks" | "columns"} shape
 * @property {number} rows how many overlap, as a pyramid's do
 * @property {number} columns
 * @property {number} pyramid_size the cards in those rows; any other slots are in the columns
 * @property {boolean} face_down whether a covered card hides its face
 * @property {number} first_draw the position of the first card to draw; any between it and the slots starts the waste
 * @property {keyof typeof MATCHINGS} matching
 * @property {number[][]} goes_on by the rank of the waste's top card, the ranks that may go on it
 * @property {number} deck_size
 * @property {number} to_clear
 * @property {number | null} passes
 * @property {number} draw
 * @property {boolean} open_stock
 * @property {boolean} overlap
 * @property {"pairs" | "par" | "runs" | "cards"} scoring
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
  /** @type {number[] | undefined} */
  #free;
  /** @type {number[][] | undefined} */
  #removals;

  /**
   * The table as dealt.
   * @param {Rules} rules @param {(string | null)[]} cards `null` for a face not seen yet
   */
  constructor(rules, cards) {
    this.rules = rules;
    this.cards = cards;
    /** Whether each position's card has yet to be taken. */
    this.left = cards.map(() => true);
    /** The first position not yet drawn in this pass. */
    this.cursor = rules.first_draw;
    /** With the top card last. Where cards are played onto it, those are in it too. */
    this.waste = this.#leftAmong(rules.slots.length, this.cursor);
    this.pass = 1;
    /** The pass on which the goal was cleared, or 0. */
    this.wonOnPass = 0;
  }

  /** In drawing order. */
  get stock() {
    return this.#leftAmong(this.cursor, this.left.length);
  }

  /** The waste's top card. */
  get top() {
    return this.waste.at(-1);
  }

  /** The ranks that may be played onto the waste. */
  get wanted() {
    return (this.top !== undefined && this.rules.goes_on[this.rank(this.top)]) || [];
  }

  get free() {
    return (this.#free ??= this.#leftAmong(0, this.rules.slots.length).filter(
      (at) => !this.#isCovered(at),
    ));
  }

  get matching() {
    return MATCHINGS[this.rules.matching];
  }

  get playable() {
    return this.matching.playable(this);
  }

  /** The cards of each removal allowed, as far as the faces are known. */
  get removals() {
    return (this.#removals ??= this.matching.removals(this));
  }

  /** What a player can pick up: the playable cards, and any that pairs with its one cover. */
  get pickable() {
    const known = this.playable.filter((at) => this.cards[at]);
    return [...new Set([...known, ...this.removals.flat()])].sort((a, b) => a - b);
  }

  /** For each card of the waste, its place in a run of cards played there: 0 for one that was drawn. */
  get runs() {
    let run = 0;
    return this.waste.map((at) => (run = at < this.rules.slots.length ? run + 1 : 0));
  }

  /** How many cards have been played onto the waste since the last draw. */
  get run() {
    return this.runs.at(-1) ?? 0;
  }

  get longestRun() {
    return Math.max(0, ...this.runs);
  }

  /** Whether play waits for the waste's face: a card that is drawn past unseen would be lost. */
  get isHeld() {
    return this.matching.ontoWaste && !this.cards[this.top ?? 0];
  }

  get cleared() {
    return this.rules.to_clear - this.#leftAmong(0, this.rules.to_clear).length;
  }

  get score() {
    const remaining = this.#leftAmong(0, this.left.length).length;
    if (this.rules.scoring === "par") return (PAR_BONUS[this.wonOnPass] ?? 0) - remaining;
    if (this.rules.scoring === "runs")
      return POINTS_PER_CARD * this.runs.reduce((sum, run) => sum + run, 0);
    return POINTS_PER_CARD * (this.left.length - remaining);
  }

  /** What the stock allows now. @returns {"draw" | "recycle" | null} */
  get turn() {
    if (this.stock.length) return "draw";
    return this.waste.length && this.pass !== this.rules.passes ? "recycle" : null;
  }

  /** Every move allowed, as far as the faces are known. */
  get legalMoves() {
    const { removals, turn } = this;
    const moves = removals.map((cards) => removal(...cards));
    return turn ? [...moves, turn] : moves;
  }

  /** Whether the game is not won and has no removal to hope for. Every face must be known. */
  get isStuck() {
    // Where cards go onto the waste, the stock is played to its end.
    if (this.matching.ontoWaste) return !this.wonOnPass && !this.legalMoves.length;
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
    const needy = this.#leftAmong(0, this.rules.pyramid_size).filter(
      (at) => this.rank(at) === rank,
    );
    const supply = this.#leftAmong(this.rules.pyramid_size, this.left.length).filter(
      (at) => this.rank(at) === KING - rank,
    );
    return Math.max(0, needy.length - supply.length);
  }

  /** NaN for a face not seen yet, so that it pairs with nothing. @param {number} at */
  rank(at) {
    const card = this.cards[at];
    return card ? rankOf(card) : NaN;
  }

  /** By the rules, whether or not the face is known here. @param {number} at */
  isFaceUp(at) {
    const { slots, face_down, open_stock } = this.rules;
    if (at < slots.length) return !face_down || !this.#isCovered(at);
    return at < this.cursor || (open_stock && at === this.left.indexOf(true, this.cursor));
  }

  /** @param {string} move */
  allows(move) {
    return this.legalMoves.includes(move);
  }

  /** The position after a move that `allows` accepts. @param {string} move */
  play(move) {
    const next = this.withCards(this.cards);
    if (move === "draw") {
      const drawn = this.stock.slice(0, this.rules.draw);
      Object.assign(next, { cursor: Math.max(...drawn) + 1, waste: [...this.waste, ...drawn] });
    } else if (move === "recycle") {
      Object.assign(next, { cursor: this.rules.slots.length, waste: [], pass: this.pass + 1 });
    } else {
      const taken = positionsOf(move);
      next.left = this.left.map((left, at) => left && !taken.includes(at));
      next.waste = this.matching.ontoWaste
        ? [...this.waste, ...taken]
        : this.waste.filter((at) => !taken.includes(at));
      if (!next.wonOnPass && next.cleared === this.rules.to_clear) next.wonOnPass = this.pass;
    }
    return next;
  }

  /** @param {string[]} moves @returns {Position} */
  after(moves) {
    return moves.reduce((position, move) => position.play(move), /** @type {Position} */ (this));
  }

  /** The same position, knowing other faces. @param {(string | null)[]} cards @returns {Position} */
  withCards(cards) {
    return Object.assign(new Position(this.rules, cards), this, { cards });
  }

  /** @param {number} at */
  #isCovered(at) {
    return this.rules.slots[at].covers.some((cover) => this.left[cover]);
  }

  /** @param {number} from @param {number} to */
  #leftAmong(from, to) {
    const found = [];
    for (let at = from; at < to; at++) if (this.left[at]) found.push(at);
    return found;
  }
}
