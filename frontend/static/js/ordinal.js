/** A place in words: 1st, 2nd, 3rd. */

import { pgettext } from "./i18n.js";

const ORDINALS = new Intl.PluralRules(document.documentElement.lang, { type: "ordinal" });

/** @param {number} place */
export function ordinal(place) {
  const form = ORDINALS.select(place);
  if (form === "one") return pgettext("ordinal like 1st", "%(place)sst", { place });
  if (form === "two") return pgettext("ordinal like 2nd", "%(place)snd", { place });
  if (form === "few") return pgettext("ordinal like 3rd", "%(place)srd", { place });
  return pgettext("any other ordinal", "%(place)sth", { place });
}
