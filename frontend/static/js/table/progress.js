/** A player as a small pyramid that empties. It is drawn from a count, so it gives no move away. */

import { element } from "../dom.js";
import { gettext } from "../i18n.js";

const ROWS = 7;
const BRICKS = (ROWS * (ROWS + 1)) / 2;

/** Why a player has stopped. @type {Record<string, string>} */
export const STATUS_NOTES = { won: gettext("Cleared"), stuck: gettext("Stuck"), resigned: gettext("Gave up"), expired: gettext("Out of time") };

export class Progress {
  /** @param {HTMLElement} container @param {number} toClear */
  constructor(container, toClear) {
    this.toClear = toClear;
    const rows = Array.from({ length: ROWS }, (_, row) => Array.from({ length: row + 1 }, () => element("i")));
    this.bricks = rows.flat();
    this.name = element("bdi", { class: "progress-name" });
    this.count = element("span", { class: "progress-count" });
    this.note = element("span", { class: "progress-note" });
    const pyramid = element("div", { class: "bricks", "aria-hidden": "true" }, ...rows.map((row) => element("div", {}, ...row)));
    container.append(element("div", { class: "progress" }, pyramid, this.name, this.count, this.note));
  }

  /** @param {{name: string, cleared: number, note?: string}} player the note is a word such as "Away" */
  show({ name, cleared, note = "" }) {
    const standing = BRICKS - Math.floor((cleared * BRICKS) / this.toClear);
    this.bricks.forEach((brick, index) => brick.classList.toggle("gone", index >= standing));
    this.name.textContent = name;
    this.count.textContent = gettext("%(cleared)s of %(total)s", { cleared, total: this.toClear });
    this.note.textContent = note;
  }
}
