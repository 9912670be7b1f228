/** The table that the service worker shows for /practice. One stored page serves all rules, and deals for itself. */

import { element, find, pageData, write } from "../dom.js";
import { shuffle } from "../engine/cards.js";
import { gettext } from "../i18n.js";
import { reloadWhenOutdated } from "../offline/stored-page.js";
import { dealOf } from "../practice/deal.js";
import { Playing } from "../practice/playing.js";
import { search } from "../practice/searcher.js";

/**
 * As `frontend.views.offline.every_rule_set` gives it.
 * @typedef {{rules: Rules, rules_title: string, rules_in_full: string[], reminder: string}} Described
 * @type {{spellings: Record<string, string>, described: Record<string, Described>, eases: Record<string, number[]>}}
 */
const { spellings, described, eases } = pageData("page");
const asked = new URLSearchParams(location.search);

/** @param {Described} words */
function describe({ rules, rules_title, rules_in_full, reminder }) {
  document.title = gettext("%(rules)s, with undo", { rules: rules_title });
  write("h1", document.title);
  write("#menu-title", rules_title);
  write(".table-foot strong", rules_title);
  write(".reminder", reminder);
  find("#how-to-play").setAttribute("href", `/how-to-play#${rules.game}`);
  find(".rules-in-full").replaceChildren(
    ...rules_in_full.map((sentence) => element("li", {}, sentence)),
  );
}

/** @param {Rules} rules @returns {Promise<{seed: string, line: string[]}>} */
async function chooseDeal(rules) {
  const seed = asked.get("seed");
  if (seed !== null && !/^[0-9a-f]{64}$/.test(seed))
    throw new Error(gettext("This link does not name a whole deal."));
  if (seed) return { seed, line: [] };
  const dealt = await search({
    rules,
    winnable: asked.get("winnable") !== "0",
    ease: eases[asked.get("difficulty") ?? ""],
  }).catch(() => null);
  if (!dealt)
    throw new Error(
      gettext("No winnable deal turned up under these rules. Try again, or choose others."),
    );
  return dealt;
}

async function begin() {
  const [name, ...options] = (asked.get("rules") ?? "classic")
    .toLowerCase()
    .split(",")
    .map((part) => part.trim());
  const spelling = [name, ...options.sort()].join();
  if (!Object.hasOwn(spellings, spelling))
    throw new Error(gettext("This link names rules that the site does not have."));
  const words = described[spellings[spelling]];
  const { rules } = words;
  if (
    rules.name !== "classic" ||
    asked.get("winnable") === "0" ||
    !Object.hasOwn(eases, asked.get("difficulty") ?? "")
  )
    asked.delete("difficulty");
  describe(words);
  const { seed, line } = await chooseDeal(rules);
  asked.set("seed", seed);
  history.replaceState(null, "", `?${asked}`);
  find("#dealing").hidden = true;
  new Playing(
    dealOf(
      { deal: { seed }, cards: shuffle(seed, rules.deck_size), moves: [], line },
      rules,
      words.rules_title,
    ),
    false,
  );
}

reloadWhenOutdated();
begin().catch((/** @type {Error} */ error) => {
  write("#dealing p", error.message);
  find("#dealing a").hidden = false;
});
