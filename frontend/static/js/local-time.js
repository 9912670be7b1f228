/** Times by the player's own clock. Importing it brings each `<local-time>` to life. */

import { gettext } from "./i18n.js";

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const DAYS = {
  weekday: { weekday: "long" },
  full: { weekday: "long", day: "numeric", month: "long", timeZoneName: "short" },
};

/** @param {number} moment @param {Intl.DateTimeFormatOptions} [day] */
function written(moment, day = {}) {
  const { lang } = document.documentElement;
  // The browser's own variant of the language knows whether its player says 7 PM or 19:00.
  const locale =
    navigator.languages.find((each) => each.split("-")[0] === lang.split("-")[0]) ?? lang;
  return new Date(moment).toLocaleString(locale, { ...day, hour: "numeric", minute: "2-digit" });
}

/** @param {number} midnight the next in UTC, as this device counts time */
export function nextDealAt(midnight) {
  const time = written(Math.round(midnight / 60_000) * 60_000);
  return gettext("The next deal comes at %(time)s, your time.", { time });
}

class LocalTime extends HTMLElement {
  connectedCallback() {
    const moment = new Date(this.getAttribute("datetime") ?? "");
    const isThisYear = moment.getFullYear() === new Date().getFullYear();
    const { style = "weekday" } = this.dataset;
    const year = style === "full" && !isThisYear ? "numeric" : undefined;
    // "Friday 0:00" would be read as Friday night.
    const isMidnight = style === "weekday" && !moment.getHours() && !moment.getMinutes();
    this.textContent = written(Number(moment) - Number(isMidnight), { ...DAYS[style], year });
  }
}

customElements.define("local-time", LocalTime);
