/** A board that can be played, with sounds and announcements. Taps, drags and keys all end up here; it emits moves and plays none. */

import { bindDialogs, openDialog } from "../dialogs.js";
import { find } from "../dom.js";
import { removal } from "../engine/position.js";
import { gettext, sentences } from "../i18n.js";
import { shortcutOf } from "../keyboard.js";
import { onSettings, setting } from "../settings.js";
import { Board } from "./board.js";
import { cardName } from "./face.js";
import { afterPaint } from "./frames.js";
import { listenToKeys } from "./keys.js";
import { nudge } from "./motion.js";
import { announce, describeFreed, describeMove, describePiles } from "./narrator.js";
import { listenToPointer } from "./pointer.js";
import { whyNoPair, whyNotOnWaste, whyNotPickable } from "./refusals.js";
import { celebrateRun, runPitch } from "./runs.js";
import { bindMuteButton, sound } from "./sounds.js";

/** The buttons and dialogs that every page extending `table.html` has. */
export function bindTableControls() {
  bindDialogs();
  bindMuteButton(find("#mute"));
  addEventListener("keydown", (event) => {
    if (shortcutOf(event) === "?" && !(event.target instanceof HTMLInputElement))
      openDialog("keys");
  });
}

/** Done here and not in the template, as one stored page serves all rules offline. @param {Rules} rules */
function fitPage({ shape, matching }) {
  document.body.classList.toggle("broad", shape !== "pyramid");
  for (const part of document.querySelectorAll("[data-matching]"))
    part.setAttribute("data-matching", matching);
}

export class Table {
  /** @type {string | null} */
  #pilesAnnounced = "";
  /** @type {number[]} */
  #ringed = [];
  /** The cards that `#refresh` last marked. @type {number[]} */
  #marked = [];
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
    if (wholePage) fitPage(rules);
    this.board = new Board(container, rules, { interactive: true, spread });
    this.onMove = onMove;
    listenToPointer(this);
    listenToKeys(this, wholePage);
    onSettings(() => this.#refresh());
  }

  /** @param {Position} position @param {boolean} [enabled] whether moves can be made */
  show(position, enabled = true) {
    const { board } = this;
    const before = board.position;
    const focused = board.positionOf(document.activeElement);
    const focusedPoint = focused === null ? null : board.centre(focused);
    const byKeys = focused !== null && board.cards[focused].matches(":focus-visible");
    board.show(position);
    board.element.classList.toggle("resting", !enabled);
    this.enabled = enabled;
    this.#refresh();
    if (
      focused !== null &&
      focusedPoint &&
      (board.cards[focused].inert || (before?.left[focused] && !position.left[focused]))
    ) {
      const refocus = () => this.#focusNear(focusedPoint, board.cards[focused]);
      // Focusing lays the page out, which only the next key cannot wait for.
      if (byKeys) refocus();
      else afterPaint(refocus);
    }
    announce(() => this.#news(before, position));
  }

  /** Keeps the focus on the table when its card has gone. @param {{x: number, y: number}} point @param {HTMLElement} gone */
  #focusNear(point, gone) {
    const { board } = this;
    if (document.activeElement !== gone && document.activeElement !== document.body) return;
    (board.cards[board.nearest(this.pickable, point).at] ?? board.piles?.button)?.focus({
      preventScroll: true,
    });
  }

  /** The faces that have come, and what has changed on the piles. @param {Position | null} before @param {Position} position */
  #news(before, position) {
    const turned =
      before &&
      describeFreed(
        position,
        before.free.filter((at) => !before.cards[at] && position.free.includes(at)),
      );
    const piles = this.board.spread ? "" : describePiles(position);
    // A card that was played onto the waste has been named already.
    const changed = piles !== this.#pilesAnnounced && !position.run;
    this.#pilesAnnounced = piles;
    return sentences(turned, changed && piles);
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
    const { position } = this.board;
    if (!this.enabled || !position) return;
    if (!this.pickable.includes(at)) {
      this.#refuse(at, whyNotPickable(position, at));
    } else if (position.matching.ontoWaste) {
      if (!this.#play(removal(at))) this.#refuse(at, whyNotOnWaste(position, at));
    } else if (at === this.selected) {
      this.clear();
    } else if (
      !this.#play(removal(at)) &&
      !(this.selected !== null && this.#play(removal(this.selected, at)))
    ) {
      const selected = gettext("%(card)s selected.", { card: cardName(position.cards[at]) });
      announce(
        sentences(this.selected !== null && whyNoPair(position, this.selected, at), selected),
      );
      this.selected = at;
      this.#refresh();
    }
  }

  /** One card let go on another. @param {number} first @param {number} second */
  drop(first, second) {
    const { position } = this.board;
    if (!position || first === second) return;
    if (position.matching.ontoWaste) this.pick(first);
    else if (!this.#play(removal(first, second))) announce(whyNoPair(position, first, second));
  }

  /** Draw, or recycle an empty stock. */
  turn() {
    const { position, piles } = this.board;
    if (!this.enabled || !piles || !position) return;
    if (position.isHeld)
      this.#refuse(position.top ?? 0, whyNotPickable(position, position.top ?? 0));
    else if (!this.#play(position.turn)) announce(gettext("The stock is used up."));
  }

  clear() {
    this.selected = null;
    this.#refresh();
  }

  /** Bring the cards' marks up to date with the board's position. */
  #refresh() {
    const { pickable } = this;
    if (this.selected !== null && !pickable.includes(this.selected)) this.selected = null;
    const { position } = this.board;
    // Where every tap plays its card, nothing is selected and nothing comes as a surprise.
    if (!position || position.matching.ontoWaste) return;
    const legal = position.legalMoves;
    for (const at of new Set([...this.#marked, ...pickable])) {
      const card = this.board.cards[at];
      const canPick = pickable.includes(at);
      const atOnce =
        canPick &&
        (legal.includes(removal(at)) ||
          (this.selected === null && legal.includes(this.#withWaste(at) ?? "")));
      const pressed = canPick ? String(at === this.selected) : null;
      card.classList.toggle("at-once", atOnce);
      if (card.ariaPressed !== pressed) card.ariaPressed = pressed;
    }
    this.#marked = pickable;
  }

  /** The pair that one tap would take. A ringed card waits for its ringed partner. @param {number} at */
  #withWaste(at) {
    const top = this.board.position?.top;
    if (top === undefined || at >= this.board.rules.slots.length || setting("tap") === "off")
      return null;
    return this.#ringed.includes(at) && !this.#ringed.includes(top) ? null : removal(at, top);
  }

  /** @param {number} at @param {string} why */
  #refuse(at, why) {
    nudge(this.board.cards[at]);
    announce(why);
  }

  /** @param {string | null} move */
  #play(move) {
    const before = this.board.position;
    if (!move || !this.enabled || !before?.allows(move)) return false;
    const after = before.play(move);
    this.selected = null;
    sound(move === "draw" || move === "recycle" ? move : "removal", runPitch(after.run));
    announce(() => describeMove(before, move, after));
    this.onMove(move);
    if (this.board.piles) celebrateRun(this.board.piles, after.run);
    return true;
  }
}
