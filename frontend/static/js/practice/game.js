/** A game with undo: its moves, its clock, and its place in the browser's storage. */

import { Position } from "../engine/position.js";
import { recall, remember } from "../storage.js";
import { settleGuestGames } from "./claiming.js";
import { report } from "./outbox.js";
import { accountNow, isGoing, save, savedGames } from "./saved.js";

/** @typedef {import("./saved.js").Saved} Saved */

export class UndoGame {
  /** @type {string[]} */
  moves = [];
  /** @type {Saved["state"]} */
  state = "open";
  undos = 0;
  hints = 0;
  /** Whoever opened the page, even if another tab logs them out. */
  #account = accountNow();
  #ms = 0;
  /** @type {number | null} */
  #runningSince = null;

  /** @param {import("./deal.js").Deal} deal */
  constructor(deal) {
    this.deal = deal;
    this.line = deal.line;
    this.positions = [new Position(deal.rules, deal.cards)];
    settleGuestGames();
    if (!this.catchUp()) this.#replay(deal.moves);
  }

  get position() {
    return this.positions[this.moves.length];
  }

  get isOver() {
    return this.state === "won" || this.state === "given-up";
  }

  get ms() {
    return this.#ms + (this.#runningSince === null ? 0 : performance.now() - this.#runningSince);
  }

  /** It starts with the first move. @param {boolean} attended whether the player is at the table */
  runClock(attended) {
    this.#ms = this.ms;
    const runs =
      attended && !this.isOver && (this.#ms > 0 || this.moves.length > 0) && !this.position.isStuck;
    this.#runningSince = runs ? performance.now() : null;
  }

  /** @param {string} move */
  play(move) {
    this.#add(move);
    this.state = this.position.wonOnPass ? "won" : "open";
    this.keep();
  }

  /** @param {number} count how many moves to keep */
  undoTo(count) {
    this.#replay(this.moves.slice(0, count));
    this.undos += 1;
    this.keep();
  }

  startOver() {
    this.#replay([]);
    // What a hint showed is still known.
    this.undos = this.#ms = 0;
    this.#runningSince = null;
    this.keep();
  }

  giveUp() {
    this.state = "given-up";
    this.keep();
  }

  report() {
    return report(this.#account, this.#saved());
  }

  /** A deal that is only being studied lasts as long as its tab. */
  keep() {
    if (this.deal.counts) save(this.#account, this.#saved());
    else remember(this.deal.key, this.#saved(), "sessionStorage");
  }

  /** Take up what is stored, by an earlier visit or another tab. @returns {boolean} whether that changed anything */
  catchUp() {
    const { counts, key, resumes } = this.deal;
    /** @type {Saved | null | undefined} */
    const saved = counts
      ? savedGames(this.#account).find((game) => game.key === key)
      : resumes
        ? recall(key, "sessionStorage")
        : null;
    if (!saved?.moves) return false;
    if (saved.line.length) this.line = saved.line;
    if (
      saved.state === this.state &&
      String(saved.moves) === String(this.moves) &&
      saved.ms <= this.ms
    )
      return false;
    this.#replay(saved.moves);
    if (this.state === "open" && saved.state !== "won") this.state = saved.state;
    [this.#ms, this.undos, this.hints] = [saved.ms, saved.undos, saved.hints].map(
      (figure) => Number(figure) || 0,
    );
    this.#runningSince = null;
    return true;
  }

  /** The game that beginning this one would end. */
  get atStake() {
    if (!this.deal.counts || this.isOver || isGoing(this.#saved())) return undefined;
    return savedGames(this.#account).find((game) => isGoing(game) && game.key !== this.deal.key);
  }

  /** End another game as played. It can still be won, by going back to it. @param {Saved} other */
  leave(other) {
    save(this.#account, { ...other, state: "left" });
    // It stays in the outbox if this fails.
    report(this.#account, other).catch(() => null);
  }

  /** @param {string[]} moves any that the rules refuse are passed over */
  #replay(moves) {
    this.moves = [];
    this.positions.length = 1;
    for (const move of moves)
      if (!this.position.wonOnPass && this.position.allows(move)) this.#add(move);
    this.state = this.position.wonOnPass ? "won" : "open";
  }

  /** @param {string} move */
  #add(move) {
    this.positions.push(this.position.play(move));
    this.moves.push(move);
  }

  /** @returns {Saved} */
  #saved() {
    const {
      deal: { key, url, title, cards, rules },
      moves,
      line,
      state,
      undos,
      hints,
    } = this;
    const figures = {
      cleared: this.position.cleared,
      toClear: rules.to_clear,
      stuck: this.position.isStuck,
      ms: Math.floor(this.ms),
      undos,
      hints,
    };
    return { key, url, title, cards, rules: rules.name, moves, line, state, ...figures };
  }
}
