/** The guided first games. The coach follows the table, so the player may wander from the script. */

import { wantsWinnable } from "../choices.js";
import { find, onClick, onRequest, write } from "../dom.js";
import { Position, positionsOf } from "../engine/position.js";
import { gettext } from "../i18n.js";
import { start } from "../starting.js";
import { celebrate } from "../table/motion.js";
import { Table } from "../table/table.js";

/**
 * As `frontend.views.lessons` has them.
 * @typedef {{move: string, title: string, text: string, wait: string, astray: string, unaided: boolean}} Lesson
 * @typedef {{rules: Rules, full_rules: string, cards: string[], lessons: Lesson[], cleared: string, parting: string}} FirstGame
 */

/** The address names the game, so that a link can lead to it. @param {Record<string, FirstGame>} games */
export function coachFirstGames(games) {
  const coaches = new Map(Object.entries(games).map(([name, game]) => [name, new Coach(game)]));
  let [coach] = coaches.values();

  /** @param {string} name */
  function choose(name) {
    coach = coaches.get(name) ?? coach;
    /** @type {HTMLInputElement} */ (find(`[name=game][value=${coach.game.rules.game}]`)).checked =
      true;
    find("#table").replaceChildren(coach.table.board.element);
    coach.show();
  }

  find("#games").addEventListener("change", ({ target }) => {
    const { value } = /** @type {HTMLInputElement} */ (target);
    history.replaceState(null, "", `#${value}`);
    choose(value);
  });
  addEventListener("hashchange", () => {
    if (!coaches.has(location.hash.slice(1))) return;
    choose(location.hash.slice(1));
    find("#games").scrollIntoView();
  });
  onRequest("#play", () =>
    start("games", { rules: coach.game.full_rules, winnable: wantsWinnable() }),
  );
  onClick("#again", () => coach.goBack(true));
  onClick("#take-back", () => coach.goBack(false));
  choose(location.hash.slice(1));
}

class Coach {
  /** The move that lost the game, until it is taken back. @type {string | null} */
  #slip = null;

  /** @param {FirstGame} game */
  constructor(game) {
    this.game = game;
    this.position = new Position(game.rules, game.cards);
    this.table = new Table(find("#table"), game.rules, (move) => this.#play(move), {
      wholePage: false,
    });
  }

  /** The first whose card is still on the table. */
  get #lesson() {
    return this.game.lessons.find(({ move }) => this.position.left[positionsOf(move)[0]]);
  }

  show() {
    const { position, table, game } = this;
    const [lesson, slip] = [this.#lesson, this.#slip];
    table.show(slip ? position.play(slip) : position, Boolean(lesson) && !slip);
    table.ring([]);
    find("#graduated").hidden = Boolean(lesson);
    find("#take-back").hidden = !slip;
    if (!lesson) return say(game.cleared, game.parting);
    if (slip)
      return say(
        gettext("Not quite"),
        slip === "draw"
          ? gettext("A card still fitted, and the stock is too short to make up for it.")
          : lesson.astray,
      );
    const ready = position.allows(lesson.move);
    const place = {
      number: game.lessons.indexOf(lesson) + 1,
      total: game.lessons.length,
      title: lesson.title,
    };
    say(
      gettext("%(number)s of %(total)s · %(title)s", place),
      (!ready && lesson.wait) || lesson.text,
    );
    if (!lesson.unaided) table.ring(ready ? positionsOf(lesson.move) : [], !ready);
  }

  /** @param {boolean} toStart or else to before the slip */
  goBack(toStart) {
    if (toStart) this.position = new Position(this.game.rules, this.game.cards);
    this.#slip = null;
    this.show();
    const { cards, piles } = this.table.board;
    const move = this.#nextMove();
    (move === "draw" ? piles?.button : cards[positionsOf(move)[0]])?.focus({ preventScroll: true });
  }

  #nextMove() {
    const move = this.#lesson?.move;
    return move && this.position.allows(move) ? move : "draw";
  }

  /** @param {string} move */
  #play(move) {
    // With one pass, these deals have just the one winning line.
    if (this.game.rules.passes === 1 && move !== this.#nextMove()) this.#slip = move;
    else this.position = this.position.play(move);
    this.show();
    if (this.#slip) find("#take-back").focus({ preventScroll: true });
    if (this.#lesson) return;
    celebrate(find("#first-game"));
    find("#play").focus({ preventScroll: true });
  }
}

/** @param {string} title @param {string} text */
function say(title, text) {
  write("#lesson", title);
  write("#coach", text);
}
