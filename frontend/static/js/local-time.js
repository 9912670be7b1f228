/** When the next daily comes, by the player's own clock. */

import { gettext } from "./i18n.js";

/** @param {number} midnight the next in UTC, as this device counts time */
export function nextDealAt(midnight) {
  const { lang } = document.documentElement;
  // The browser's own variant of the language knows whether its player says 7 PM or 19:00.
  const locale =
    navigator.languages.find((each) => each.split("-")[0] === lang.split("-")[0]) ?? lang;
  const nearestMinute = new Date(Math.round(midnight / 60_000) * 60_000);
  return gettext("The next deal comes at %(time)s, your time.", {
    time: nearestMinute.toLocaleTimeString(locale, { timeStyle: "short" }),
  });
}
