/** The statistics' word on what costs the player most time, and the race against their best. */

import { isRefusal, request } from "../api.js";
import { find, onRequest, write } from "../dom.js";
import { gettext, ngettext, sentences } from "../i18n.js";
import { OWN_BEST } from "../match/levels.js";
import { start } from "../starting.js";

const POLL_MS = { first: 300, slowest: 5000 };
const rules = find("#coach").dataset.rules ?? "";

/** @param {{kind: string | null, cost_ms: number, games: number}} habit */
function words({ kind, cost_ms, games }) {
  if (!games) return gettext("Your wins will be looked at once their deals are over.");
  if (!kind) return gettext("No one habit is costing you time. Only a quicker hand will help now.");
  const cost = ngettext(
    "That is about %(count)s second a game.",
    "That is about %(count)s seconds a game.",
    Math.round(cost_ms / 1000),
  );
  if (kind === "pause")
    return sentences(
      gettext("Long pauses cost you most."),
      cost,
      gettext("Look for your next move while the last is still landing."),
    );
  if (kind === "missed_pair")
    return sentences(
      gettext("Drawing past cards that you could take costs you most."),
      cost,
      gettext("Check each new card against the table before you draw again."),
    );
  return sentences(
    gettext("Taking the long way costs you most."),
    cost,
    gettext("Remember what is coming in the stock, and free the cards that go with it."),
  );
}

/** @param {number} pause */
async function ask(pause) {
  const answer = await request(`/api/v1/me/habit?${new URLSearchParams({ rules })}`).catch(
    (error) => error,
  );
  if (answer.status === 200) write("#habit", words(answer.body));
  else if (answer instanceof Error && isRefusal(answer)) write("#habit", answer.message);
  else setTimeout(ask, pause, Math.min(POLL_MS.slowest, pause * 1.3));
}

if (document.querySelector("#race-best"))
  onRequest("#race-best", () => start("games", { rules, pace: OWN_BEST }));
ask(POLL_MS.first);
