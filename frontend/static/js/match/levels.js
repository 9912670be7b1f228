/** What the computer's levels are called. */

import { gettext, pgettext } from "../i18n.js";

/** The pace of a race against one's own best time. */
export const OWN_BEST = "best";

/** @type {Record<string, string>} */
const NAMES = {
  novice: pgettext("level", "Novice"),
  gentle: pgettext("level", "Gentle"),
  casual: pgettext("level", "Casual"),
  steady: pgettext("level", "Steady"),
  brisk: pgettext("level", "Brisk"),
  swift: pgettext("level", "Swift"),
  expert: pgettext("level", "Expert"),
  master: pgettext("level", "Master"),
};

/** @param {string} pace @param {number | null} [rating] */
export function levelOf(pace, rating) {
  const name = NAMES[pace] ?? "";
  return rating ? gettext("%(name)s (%(rating)s)", { name, rating }) : name;
}
