/** What a player sees of the room from their table: the leaders, their own place and the time left. */

import { element, find, write } from "../dom.js";
import { gettext } from "../i18n.js";
import { ordinal } from "../ordinal.js";
import { announce } from "../table/narrator.js";
import { nameOf, thisRound } from "./standings.js";
import { timeLeft } from "./words.js";

/** @typedef {import("./standings.js").Round} Round */

/** A small screen's style hides all but the first three. */
const LEADERS = 8;
const CLOSING_MS = 30_000;
const ANNOUNCE_EVERY_MS = 10_000;

export class Corner {
  #list = find("#opponent").appendChild(element("ol", { class: "leaders", "aria-label": gettext("Leaders") }));
  /** @type {Round | null} */
  #shown = null;
  #announced = { text: "", at: 0 };

  /** @param {Round} round @param {number} now */
  show(round, now) {
    write("#corner-time", timeLeft(round, now));
    find("#corner-time").classList.toggle("closing", round.reason === "cleared" || Date.parse(round.ends_at ?? "") - now <= CLOSING_MS);
    if (round === this.#shown) return;
    this.#shown = round;
    const rows = thisRound(round);
    const [own, count] = [rows.find(({ member }) => member.you)?.place, rows.length];
    write("#own-place", own ? ordinal(own) : "–");
    write("#own-field", gettext("of %(count)s", { count }));
    write("#corner-note", round.reason === "cleared" ? gettext("First place is taken.") : "");
    this.#list.replaceChildren(...rows.slice(0, LEADERS).map((row) => leader(row, round.to_clear)));
    if (own) this.#announce(gettext("You are %(place)s of %(count)s.", { place: ordinal(own), count }), now);
  }

  /** Places change all the time in a large room. @param {string} text @param {number} now */
  #announce(text, now) {
    if (text === this.#announced.text || now - this.#announced.at < ANNOUNCE_EVERY_MS) return;
    this.#announced = { text, at: now };
    announce(text);
  }
}

/** @param {import("./standings.js").Row} row @param {number} toClear */
function leader({ member }, toClear) {
  const item = element("li", member.you ? { class: "you" } : {}, element("bdi", {}, nameOf(member)), element("span", {}, String(member.cleared)));
  item.style.setProperty("--done", String(member.cleared / toClear));
  return item;
}
