/** What a race's page shows of a race between strangers, before it starts or if it is called off. */

import { request } from "../api.js";
import { find, onRequest, whileBusy, write } from "../dom.js";
import { formatCountdown, gettext, sentences } from "../i18n.js";
import { seek } from "./seek.js";

// As in games/races/matched.py.
const ARRIVAL_LIMIT_MS = 20_000;
let hasLookedAgain = false;

/** @param {Race} race @param {number} now */
export function showArrival({ players }, now) {
  const absent = players.find(({ you, connected }) => !you && !connected);
  const left = Date.parse(absent?.away_since ?? "") + ARRIVAL_LIMIT_MS - now;
  const time = formatCountdown(left);
  const next =
    left > 0 &&
    players.some(({ you }) => you) &&
    gettext("If they are not here in %(time)s, we find you someone else.", { time });
  write(
    "#versus",
    absent
      ? sentences(gettext("Waiting for %(name)s to arrive.", { name: absent.name }), next)
      : "",
  );
}

/** @param {Race} race */
export function whyOff({ starts_at, players }) {
  const absent = players.find(({ you, no_show }) => you && no_show);
  const name = players.find(({ no_show }) => no_show)?.name;
  const [own, theirs] = starts_at
    ? [
        gettext("You made no move in the first 30 seconds."),
        gettext("%(name)s made no move in the first 30 seconds.", { name: name ?? "" }),
      ]
    : [
        gettext("You were not there for the start."),
        gettext("%(name)s was not there for the start.", { name: name ?? "" }),
      ];
  const why = absent ? own : Boolean(name) && theirs;
  return sentences(why, gettext("Nobody’s rating has changed."));
}

/** The server has put whoever was there back in the queue, so the page follows. */
export async function lookAgain() {
  if (hasLookedAgain) return;
  hasLookedAgain = true;
  const answer = await request("/api/v1/match").catch(() => null);
  if (!answer?.body.seeking && !answer?.body.race) return;
  await whileBusy(
    find("#race-anyone"),
    () => seek(gettext("That race is off, so you are first in the queue.")),
    "#cancelled-problem",
  );
}

onRequest("#race-anyone", () => seek(), "#cancelled-problem");
