/** Times by the player's own clock. Importing it brings each `<local-time>` to life. */

import { gettext } from "./i18n.js";

/** @type {Intl.DateTimeFormatOptions} */
const TIME = { hour: "numeric", minute: "2-digit" };
/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const STYLES = {
  deadline: { weekday: "long", ...TIME },
  weekday: { weekday: "long", ...TIME },
  date: { day: "numeric", month: "long" },
  full: { weekday: "long", day: "numeric", month: "long", ...TIME, timeZoneName: "short" },
};

/** @param {number} moment @param {Intl.DateTimeFormatOptions} style */
function written(moment, style) {
  const { lang } = document.documentElement;
  // The browser's own variant of the language knows whether its player says 7 PM or 19:00.
  const locale =
    navigator.languages.find((each) => each.split("-")[0] === lang.split("-")[0]) ?? lang;
  return new Date(moment).toLocaleString(locale, style);
}

/** @param {number} midnight the next in UTC, as this device counts time */
export function nextDealAt(midnight) {
  const time = written(Math.round(midnight / 60_000) * 60_000, TIME);
  return gettext("The next deal comes at %(time)s, your time.", { time });
}

class LocalTime extends HTMLElement {
  connectedCallback() {
    const moment = new Date(this.getAttribute("datetime") ?? "");
    const isThisYear = moment.getFullYear() === new Date().getFullYear();
    const { style = "deadline" } = this.dataset;
    const year = STYLES[style].month && !isThisYear ? "numeric" : undefined;
    // "Friday 0:00" would be read as Friday night.
    const isMidnight = style === "deadline" && !moment.getHours() && !moment.getMinutes();
    this.textContent = written(Number(moment) - Number(isMidnight), { ...STYLES[style], year });
  }
}

customElements.define("local-time", LocalTime);
