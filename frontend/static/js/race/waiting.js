/** What a racer is waiting for from the other player, and for how long. */

import { formatCountdown, gettext, sentences } from "../i18n.js";

// As in games/races/leaving.py and state.py.
export const ABSENCE_LIMIT_MS = 60_000;
const NO_SHOW_LIMIT_MS = 30_000;
// As in games/races/stalling.py.
export const IDLE_MS = { warning: 60_000, limit: 120_000 };
const FIRST_MOVE_WARNING_MS = 10_000;
/** A reload should not raise an alarm. */
export const ABSENCE_SHOWS_AFTER_MS = 3000;

/** @param {string | null} from @param {number} after @param {number} now */
function timeLeft(from, after, now) {
  return formatCountdown(Date.parse(from ?? "") + after - now || 0);
}

/** The time that a player has left to move in, once they are being warned. @param {Racer} player @param {number} now */
function timeToMove({ idle_since, status }, now) {
  const isWarned = status === "playing" && now - Date.parse(idle_since ?? "") >= IDLE_MS.warning;
  return isWarned ? timeLeft(idle_since, IDLE_MS.limit, now) : "";
}

/** To a player at their table who must move soon. @param {Race} race @param {number} moves made so far @param {number} now */
export function warningToMove(race, moves, now) {
  const me = race.players.find(({ you }) => you);
  const waited = now - Date.parse(race.starts_at ?? "");
  if (race.rated && !race.reason && !moves && waited > FIRST_MOVE_WARNING_MS)
    return gettext("Make your first move within %(time)s, or the race is off.", {
      time: timeLeft(race.starts_at, NO_SHOW_LIMIT_MS, now),
    });
  const time = me && timeToMove(me, now);
  if (!time) return "";
  return race.reason || race.seats > 2
    ? gettext("Still there? Move within %(time)s, or your game ends.", { time })
    : gettext("Still there? Move within %(time)s, or you lose the race.", { time });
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
  const away = now - Date.parse(other.away_since ?? "") > ABSENCE_SHOWS_AFTER_MS;
  const idle = timeToMove(other, now);
  const wait = away
    ? gettext("%(name)s is away. Unless they come back, you win in %(time)s.", {
        name: other.name,
        time: timeLeft(other.away_since, ABSENCE_LIMIT_MS, now),
      })
    : idle
      ? gettext("%(name)s has stopped moving. Unless they go on, you win in %(time)s.", {
          name: other.name,
          time: idle,
        })
      : gettext("%(name)s is on %(cleared)s of %(total)s, with %(time)s left.", values);
  return sentences(wait, gettext("It is safe to leave: your cards count either way."));
}

/** For a race that has its result. @param {Racer} me @param {Racer} other @param {number} now */
export function noteAfterResult(me, other, now) {
  const { name, connected, away_since, wants_rematch, status, gone } = other;
  if (gone) return gettext("%(name)s can no longer race.", { name });
  if (me.wants_rematch && !connected)
    return gettext("Rematch offered. %(name)s is away.", { name });
  if (me.wants_rematch) return gettext("Rematch offered. Waiting for %(name)s…", { name });
  if (wants_rematch) return gettext("%(name)s wants a rematch.", { name });
  if (status !== "playing") return connected ? "" : gettext("%(name)s has left.", { name });
  if (connected && timeToMove(other, now))
    return gettext("%(name)s has stopped moving. The deal opens for review in %(time)s.", {
      name,
      time: timeToMove(other, now),
    });
  if (connected)
    return gettext("%(name)s is playing on. The deal opens for review when they finish.", { name });
  const time = timeLeft(away_since, ABSENCE_LIMIT_MS, now);
  return gettext(
    "%(name)s has left. Unless they come back, the deal opens for review in %(time)s.",
    { name, time },
  );
}
