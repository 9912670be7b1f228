/** What a racer is waiting for from the other player, and for how long. */

import { formatCountdown, gettext, sentences } from "../i18n.js";

// As in games/races/leaving.py and state.py.
export const ABSENCE_LIMIT_MS = 60_000;
const NO_SHOW_LIMIT_MS = 30_000;
/** A reload should not raise an alarm. */
export const ABSENCE_SHOWS_AFTER_MS = 3000;

/** @param {string | null} from @param {number} after @param {number} now */
function timeLeft(from, after, now) {
  return formatCountdown(Date.parse(from ?? "") + after - now || 0);
}

/**
 * For a race with no result: what follows from the other's absence, or `null` if nothing does.
 * @param {Race} race @param {Racer} other @param {number} now
 */
export function absence({ starts_at }, { name, away_since, status, cleared }, now) {
  const left = Date.parse(away_since ?? "");
  if (status !== "playing" || !(now - left > ABSENCE_SHOWS_AFTER_MS)) return null;
  if (left < Date.parse(starts_at ?? "") && !cleared) {
    const time = timeLeft(starts_at, NO_SHOW_LIMIT_MS, now);
    return {
      text: gettext("%(name)s has not arrived. The race is off in %(time)s.", { name, time }),
      canClaim: false,
    };
  }
  const time = timeLeft(away_since, ABSENCE_LIMIT_MS, now);
  if (now - left < ABSENCE_LIMIT_MS)
    return {
      text: gettext("%(name)s is away. You can claim the win in %(time)s.", { name, time }),
      canClaim: false,
    };
  return { text: gettext("%(name)s has been away for over a minute.", { name }), canClaim: true };
}

/** For a player whose game has ended before the race has. @param {Race} race @param {Racer} other @param {number} now */
export function noteWhileUndecided(race, other, now) {
  const values = {
    name: other.name,
    cleared: other.cleared,
    total: race.to_clear,
    time: timeLeft(race.ends_at, 0, now),
  };
  return sentences(
    absence(race, other, now)?.text ??
      gettext("%(name)s is on %(cleared)s of %(total)s, with %(time)s left.", values),
    gettext("It is safe to leave: your cards count either way."),
  );
}

/** For a race that has its result. @param {Racer} me @param {Racer} other @param {number} now */
export function noteAfterResult(
  me,
  { name, connected, away_since, wants_rematch, status, gone },
  now,
) {
  if (gone) return gettext("%(name)s can no longer race.", { name });
  if (me.wants_rematch && !connected)
    return gettext("Rematch offered. %(name)s is away.", { name });
  if (me.wants_rematch) return gettext("Rematch offered. Waiting for %(name)s…", { name });
  if (wants_rematch) return gettext("%(name)s wants a rematch.", { name });
  if (status !== "playing") return connected ? "" : gettext("%(name)s has left.", { name });
  if (connected)
    return gettext("%(name)s is playing on. The deal opens for review when they finish.", { name });
  const time = timeLeft(away_since, ABSENCE_LIMIT_MS, now);
  return gettext(
    "%(name)s has left. Unless they come back, the deal opens for review in %(time)s.",
    { name, time },
  );
}
