/** The dialog in which either player changes the race to come. */

import { openDialog } from "../dialogs.js";
import { element, find } from "../dom.js";
import { gettext } from "../i18n.js";
import { comingTerms } from "./match.js";

const USUAL_SECONDS = 30;

export class TermsDialog {
  /** @type {HTMLFormElement} */
  #form = find("#terms-form");
  /** As it was opened, so that only what this player changes is sent. @type {Terms | null} */
  #opened = null;

  /** @param {Connection} connection */
  constructor(connection) {
    this.#form.addEventListener("change", () => this.#showSeconds());
    this.#form.addEventListener("submit", () => {
      const changed = Object.entries(this.#read()).filter(
        ([name, value]) =>
          JSON.stringify(value) !==
          JSON.stringify(this.#opened?.[/** @type {keyof Terms} */ (name)]),
      );
      if (changed.length) connection.deliver({ type: "configure", ...Object.fromEntries(changed) });
    });
  }

  /** @param {Race} race */
  open(race) {
    const { rules, first_to, head_start } = (this.#opened = comingTerms(race));
    const fields = this.#form;
    const nameAt = (/** @type {number} */ at) => {
      const player = race.players.find(({ seat }) => seat === at);
      return player?.you ? gettext("You") : (player?.name ?? gettext("Your friend"));
    };
    find("#terms-seat").replaceChildren(
      element("option", { value: "" }, gettext("Nobody")),
      ...[0, 1].map((seat) => element("option", { value: String(seat) }, nameAt(seat))),
    );
    if (![...fields.rules.options].some(({ value }) => value === rules))
      fields.rules.append(element("option", { value: rules }, rules));
    fields.rules.value = rules;
    // Setting the group's value would check nothing for an empty one.
    for (const each of fields.first_to) each.checked = each.value === String(first_to ?? "");
    fields.seat.value = head_start?.seat ?? "";
    fields.seconds.value = head_start?.seconds ?? USUAL_SECONDS;
    this.#showSeconds();
    openDialog("terms");
  }

  #showSeconds() {
    find("#terms-length").hidden = this.#form.seconds.disabled = !this.#form.seat.value;
  }

  /** @returns {Terms} */
  #read() {
    const { rules, first_to, seat, seconds } = this.#form;
    return {
      rules: rules.value,
      first_to: Number(first_to.value) || null,
      head_start: seat.value ? { seat: Number(seat.value), seconds: Number(seconds.value) } : null,
    };
  }
}
