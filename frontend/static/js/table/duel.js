/** Two players' counts side by side, who leads and the time left. Counts give no move away. */

import { element } from "../dom.js";
import { formatCountdown, gettext, ngettext, sentences } from "../i18n.js";
import { announce } from "./narrator.js";
import { sound } from "./sounds.js";

/**
 * @typedef {{name: string, cleared: number, note?: string}} Runner The note is a word such as "Away".
 *
 * @typedef {object} Standing
 * @property {Runner} own
 * @property {Runner} rival
 * @property {number} [msLeft]
 * @property {boolean} [closing] time is short, however much is left
 * @property {string} [status] takes the place of who leads
 * @property {"won" | "lost"} [result] once nothing can change it
 * @property {boolean} [quiet] for someone who is not playing, or no longer
 */

const CLOSING_MS = 60_000;
/** A screen reader has the player's own moves to read too. */
const ANNOUNCE_EVERY_MS = 10_000;

/** Why a player has stopped. @type {Record<string, string>} */
export const STATUS_NOTES = {
  won: gettext("Cleared"),
  stuck: gettext("Stuck"),
  resigned: gettext("Gave up"),
  expired: gettext("Out of time"),
};

export class Duel {
  #lead = element("strong", { class: "duel-lead" });
  #time = element("span", { class: "duel-time", role: "timer" });
  #told = { gap: 0, rival: 0, at: -Infinity, closing: false, lost: false };

  /** @param {HTMLElement} container @param {number} toClear */
  constructor(container, toClear) {
    this.toClear = toClear;
    this.own = new Side("own", toClear);
    this.rival = new Side("rival", toClear);
    this.strip = container.appendChild(
      element(
        "div",
        { class: "duel" },
        this.own.box,
        this.rival.box,
        element("p", { class: "duel-line" }, this.#lead, this.#time),
      ),
    );
  }

  /** Cheap enough to call on every move and tick. @param {Standing} standing */
  show({ own, rival, msLeft = NaN, closing = false, status = "", result, quiet = false }) {
    const gap = own.cleared - rival.cleared;
    const isTimed = !result && msLeft >= 0;
    const isClosing = isTimed && (closing || msLeft <= CLOSING_MS);
    const time = isTimed ? gettext("%(time)s left", { time: formatCountdown(msLeft) }) : "";
    this.own.show(own, gap > 0);
    this.rival.show(rival, gap < 0);
    put(this.#lead, status || leadOf(gap));
    put(this.#time, time);
    this.#time.classList.toggle("closing", isClosing);
    this.#time.classList.toggle("own-clock", !isClosing);
    this.strip.classList.toggle("won", result === "won");
    this.strip.classList.toggle("lost", result === "lost");

    const told = this.#told;
    if (!quiet && result === "lost" && !told.lost) {
      sound("end");
      announce(status);
    }
    if (!quiet && isClosing && !told.closing && !closing) announce(time);
    Object.assign(told, { closing: isClosing, lost: result === "lost" });
    const isNews = rival.cleared !== told.rival || (Math.sign(gap) === -told.gap && gap !== 0);
    if (quiet || result || !isNews || performance.now() - told.at < ANNOUNCE_EVERY_MS) return;
    Object.assign(told, { gap: Math.sign(gap), rival: rival.cleared, at: performance.now() });
    if (rival.cleared)
      announce(
        sentences(
          gettext("%(name)s has cleared %(cleared)s of %(total)s.", {
            name: rival.name,
            cleared: rival.cleared,
            total: this.toClear,
          }),
          leadOf(gap),
        ),
      );
  }
}

class Side {
  name = element("bdi", { class: "duel-name" });
  count = element("b", { class: "duel-count", "aria-hidden": "true" });
  spoken = element("span", { class: "visually-hidden" });
  note = element("span", { class: "duel-note" });
  bar = element("i");

  /** @param {string} whose @param {number} toClear */
  constructor(whose, toClear) {
    this.toClear = toClear;
    this.box = element(
      "div",
      { class: `duel-side ${whose}` },
      this.name,
      this.count,
      this.spoken,
      this.note,
      element("span", { class: "duel-track" }, this.bar),
    );
  }

  /** @param {Runner} runner @param {boolean} leads */
  show({ name, cleared, note = "" }, leads) {
    put(this.name, name);
    put(this.count, String(cleared));
    put(this.spoken, gettext("%(cleared)s of %(total)s", { cleared, total: this.toClear }));
    put(this.note, note);
    this.bar.style.scale = `${cleared / this.toClear} 1`;
    this.box.classList.toggle("leads", leads);
  }
}

/** @param {number} gap cards ahead of the rival */
function leadOf(gap) {
  if (gap > 0) return ngettext("You lead by %(count)s", "You lead by %(count)s", gap);
  return gap < 0
    ? ngettext("You trail by %(count)s", "You trail by %(count)s", -gap)
    : gettext("Neck and neck");
}

/** @param {HTMLElement} target @param {string} text */
function put(target, text) {
  if (target.textContent !== text) target.textContent = text;
}
