/** What a player sees of the room from their table: their place, whom they must catch, and the leaders. */

import { element, find } from "../dom.js";
import { gettext } from "../i18n.js";
import { ordinal } from "../ordinal.js";
import { Duel, STATUS_NOTES } from "../table/duel.js";
import { isPartial, nameOf, thisRound } from "./standings.js";

/** @typedef {import("./standings.js").Round} Round */

/** Only a wide screen has room for them. */
const LEADERS = 8;
/** As in games/races/standings.py. */
const LEADERS_SENT = 5;

export class Corner {
  #list = find("#leaders");
  /** @type {Round | null} */
  #shown = null;
  /** @type {import("./standings.js").Row[]} */
  #rows = [];

  /** @param {number} toClear */
  constructor(toClear) {
    this.duel = new Duel(find("#opponent"), toClear);
  }

  /** @param {Round} round @param {number} cleared by this player, who may be ahead of the round's news @param {number} now */
  show(round, cleared, now) {
    if (round !== this.#shown) {
      [this.#shown, this.#rows] = [round, thisRound(round)];
      this.#list.replaceChildren(
        ...this.#rows
          .slice(0, isPartial(round) ? LEADERS_SENT : LEADERS)
          .map((row) => leader(row, round.to_clear)),
      );
    }
    const at = this.#rows.findIndex(({ member }) => member.you);
    // The one just ahead, or for the leader the one just behind.
    const rival = this.#rows[at > 0 ? at - 1 : 1];
    if (at < 0 || !rival) return;
    const placed = (/** @type {number | null} */ place) =>
      place
        ? gettext("%(place)s of %(count)s", { place: ordinal(place), count: round.room.dealt })
        : "";
    const isTaken = round.reason === "cleared";
    this.duel.show({
      own: { name: gettext("You"), cleared, note: placed(this.#rows[at].place) },
      rival: {
        name: nameOf(rival.member),
        cleared: rival.member.cleared,
        note: STATUS_NOTES[rival.member.status ?? ""] ?? placed(rival.place),
      },
      msLeft: Date.parse(round.ends_at ?? "") - now,
      closing: isTaken,
      status: isTaken ? gettext("First place is taken") : "",
    });
  }
}

/** @param {import("./standings.js").Row} row @param {number} toClear */
function leader({ member }, toClear) {
  const item = element(
    "li",
    member.you ? { class: "you" } : {},
    element("bdi", {}, nameOf(member)),
    element("span", {}, String(member.cleared)),
  );
  item.style.setProperty("--done", String(member.cleared / toClear));
  return item;
}
