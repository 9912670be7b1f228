/** What an ending shows of a rated race. */

import { request } from "../api.js";
import { gettext, ngettext } from "../i18n.js";
import { seek } from "./seek.js";

const RETRY_MS = 3000;

export const raceAnyone = { label: gettext("Race anyone"), icon: "race", run: () => seek() };

export class RatingChange {
  #askedFor = "";
  /** @type {{value: number, points: number, withheld: number, against_newcomer: boolean} | null} */
  #change = null;

  /** @param {() => void} onKnown */
  constructor(onKnown) {
    this.onKnown = onKnown;
  }

  /**
   * Nothing until the server has answered, or if the game changed no rating.
   * @param {string} gameId @param {string} [facts] whatever, when it changes, may change the answer
   * @returns {[string, string][]}
   */
  figures(gameId, facts = "") {
    if (this.#askedFor !== gameId + facts) this.#ask(gameId, (this.#askedFor = gameId + facts));
    if (!this.#change) return [];
    const { value, points } = this.#change;
    return [
      [
        gettext("Rating"),
        gettext("%(rating)s (%(change)s)", {
          rating: value,
          change: points < 0 ? `−${-points}` : `+${points}`,
        }),
      ],
    ];
  }

  /** Why a win paid less than it might. @param {string} name of the loser */
  note(name) {
    if (!this.#change?.against_newcomer) return "";
    const { withheld: count, points } = this.#change;
    if (!count && points) return "";
    if (!count)
      return gettext("%(name)s is new, and wins over new players pay only so much.", { name });
    return ngettext(
      "%(name)s is new, so you get %(count)s more point once they have played for a while.",
      "%(name)s is new, so you get %(count)s more points once they have played for a while.",
      count,
      { name },
    );
  }

  /** @param {string} gameId @param {string} key */
  async #ask(gameId, key) {
    this.#change = null;
    const answer = await request(`/api/v1/games/${gameId}/rating`).catch(() => null);
    if (key !== this.#askedFor) return;
    if (!answer)
      return void setTimeout(() => key === this.#askedFor && this.#ask(gameId, key), RETRY_MS);
    this.#change = answer.body.change;
    this.onKnown();
  }
}
