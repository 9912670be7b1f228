/** Marks on cards. Those that matter most are named, so that colour is never the only sign. */

import { pgettext } from "../i18n.js";

/** @type {Record<string, string>} */
const NAMES = {
  played: pgettext("on a card", "Played"),
  better: pgettext("on a card", "Better"),
  blocked: pgettext("on a card", "Blocked"),
};

/** @param {HTMLElement} card @param {string} [kind] none takes its mark off */
export function markCard(card, kind) {
  if (kind) card.dataset.mark = kind;
  else delete card.dataset.mark;
  card.style.setProperty("--name", kind && NAMES[kind] ? JSON.stringify(NAMES[kind]) : null);
}
