/** A board that can be played, with sounds and announcements. Taps, drags and keys all end up here; it emits moves and plays none. */

import { bindDialogs, openDialog } from "../dialogs.js";
import { find } from "../dom.js";
import { KING } from "../engine/cards.js";
import { removal } from "../engine/position.js";
import { gettext, sentences } from "../i18n.js";
import { shortcutOf } from "../keyboard.js";
import { Board } from "./board.js";
import { cardName } from "./face.js";
import { listenToKeys } from "./keys.js";
import { nudge } from "./motion.js";
import { announce, describeMove, describePiles } from "./narrator.js";
import { listenToPointer } from "./pointer.js";
import { bindMuteButton, sound } from "./sounds.js";

/** The buttons and dialogs that every page extending `table.html` has. */
export function bindTableControls() {
  bindDialogs();
  bindMuteButton(find("#mute"));
  addEventListener("keydown", (event) => {
    if (shortcutOf(event) === "?" && !(event.target instanceof HTMLInputElement)) openDialog("keys");
  });
}

export class Table {
  /** @type {string | null} */
  #pilesAnnounced = "";
  /** @type {number[]} */
  #ringed = [];
  /** @type {number | null} */
  selected = null;
  enabled = true;

  /**
   * @param {HTMLElement} container
   * @param {Rules} rules
   * @param {(move: string) => void} onMove gets each legal move; answer by calling `show`
   * @param {{wholePage?: boolean, spread?: boolean}} [options] `wholePage: false` leaves Space and the
   *   arrows to scroll the page until the focus is on the table; `spread` is as `Board` takes it
   */
  constructor(container, rules, onMove, { wholePage = true, spread = false } = {}) {
    this.board = new Board(container, rules, { interactive: true, spread });
    this.onMove = onMove;
    listenToPointer(this);
    listenToKeys(this, wholePage);
  }

  /** @param {Position} position @param {boolean} [enabled] whether moves can be made */
  show(position, enabled = true) {
    const { board } = this;
    const focused = board.positionOf(document.activeElement);
    const focusedPoint = focused === null ? null : board.centre(focused);
    board.show(position);
    board.element.classList.toggle("resting", !enabled);
    this.enabled = enabled;
    this.#refresh();
    if (focused !== null && focusedPoint && board.cards[focused].inert) {
      // Keeps the keyboard on the table when its card has gone.
      (board.cards[board.nearest(this.pickable, focusedPoint).at] ?? board.piles?.button)?.focus({ preventScroll: true });
    }

    const piles = board.spread ? "" : describePiles(position);
    if (piles && piles !== this.#pilesAnnounced) announce(piles);
    this.#pilesAnnounced = piles;
  }

  /** Ring a removal, or the stock, as a hint. @param {number[]} positions */
  ring(positions, stock = false) {
    this.#ringed = positions;
    this.board.highlight(positions, stock);
    this.#refresh();
  }

  /** The cards that can be picked now. */
  get pickable() {
    return (this.enabled && this.board.position?.pickable) || [];
  }

  /** A tap, which takes the waste's top card along when that makes 13. @param {number} at */
  tap(at) {
    if (this.selected !== null || !this.#play(this.#withWaste(at))) this.pick(at);
  }

  /** Choose exactly this card. @param {number} at */
  pick(at) {
    if (!this.enabled) return;
    const card = this.board.position?.cards[at] ?? null;
    if (!this.pickable.includes(at)) {
      nudge(this.board.cards[at]);
      if (card) announce(gettext("The %(card)s is covered.", { card: cardName(card) }));
    } else if (at === this.selected) {
      this.clear();
    } else if (!this.#play(removal(at)) && !(this.selected !== null && this.pair(this.selected, at))) {
      announce(sentences(this.selected !== null && this.#whyNoPair(this.selected, at), gettext("%(card)s selected.", { card: cardName(card) })));
      this.selected = at;
      this.#refresh();
    }
  }

  /** @param {number} first @param {number} second @returns {boolean} whether they paired */
  pair(first, second) {
    return this.#play(removal(first, second));
  }

  /** One card let go on another. @param {number} first @param {number} second */
  drop(first, second) {
    if (first !== second && !this.pair(first, second)) announce(this.#whyNoPair(first, second));
  }

  /** Draw, or recycle an empty stock. */
  turn() {
    const { position, piles } = this.board;
    if (this.enabled && piles && !this.#play(position?.turn ?? null)) announce(gettext("The stock is used up."));
  }

  clear() {
    this.selected = null;
    this.#refresh();
  }

  /** Bring the cards' marks up to date with the board's position. */
  #refresh() {
    const { pickable } = this;
    if (this.selected !== null && !pickable.includes(this.selected)) this.selected = null;
    const legal = this.board.position?.legalMoves ?? [];
    this.board.cards.forEach((card, at) => {
      const canPick = pickable.includes(at);
      const atOnce = canPick && (legal.includes(removal(at)) || (this.selected === null && legal.includes(this.#withWaste(at) ?? "")));
      card.classList.toggle("at-once", atOnce);
      if (canPick) card.setAttribute("aria-pressed", String(at === this.selected));
      else card.removeAttribute("aria-pressed");
    });
  }

  /** The pair that one tap would take. A ringed card waits for its ringed partner. @param {number} at */
  #withWaste(at) {
    const top = this.board.position?.waste.at(-1);
    if (top === undefined || at >= this.board.rules.slots.length) return null;
    return this.#ringed.includes(at) && !this.#ringed.includes(top) ? null : removal(at, top);
  }

  /** @param {number} first @param {number} second */
  #whyNoPair(first, second) {
    const { position } = this.board;
    const [card, other] = [first, second].map((at) => cardName(position?.cards[at] ?? null));
    if (!position || position.rank(first) + position.rank(second) !== KING) return gettext("%(card)s and %(other)s do not make 13.", { card, other });
    return this.board.spread
      ? gettext("%(card)s and %(other)s cannot pair, as both are in the stock.", { card, other })
      : gettext("%(card)s and %(other)s cannot pair, as one is still covered.", { card, other });
  }

  /** @param {string | null} move */
  #play(move) {
    const before = this.board.position;
    if (!move || !this.enabled || !before?.allows(move)) return false;
    this.clear();
    sound(move === "draw" || move === "recycle" ? move : "removal");
    announce(describeMove(before, move, before.play(move)));
    this.onMove(move);
    return true;
  }
}
