/** Puts a result's facts into words: the one that makes a headline, and the others worth a line. */

import { formatTime, gettext, ngettext, sentences } from "../i18n.js";
import { ordinal } from "../ordinal.js";

/** @typedef {import("./facts.js").Facts} Facts @typedef {import("../table/ending.js").Highlight} Highlight */

const MAX_HIGHLIGHTS = 3;

/** @param {Facts | null} facts */
export function heldNote(facts) {
  if (!facts?.held) return "";
  return gettext(
    "That was astonishingly quick, so a moderator will have a look before it goes on the boards. Your win and your streak are safe.",
  );
}

/**
 * What a player who won cares about most, if that is more than the win.
 * @param {Game & {attempt?: number | null}} game @param {Facts} facts @param {boolean} isToday
 * @returns {{about: string, title: string, text: string, badge?: string} | null}
 */
export function headlineOf(game, facts, isToday) {
  if (facts.place) {
    const [place, attempt] = [ordinal(facts.place.number), game.attempt ?? 1];
    const titles = facts.guest
      ? [
          gettext("You would be %(place)s today", { place }),
          gettext("You would have come %(place)s", { place }),
        ]
      : [gettext("You are %(place)s today", { place }), gettext("You came %(place)s", { place })];
    const field =
      facts.place.of > 1 &&
      ngettext(
        "%(count)s player has cleared it.",
        "%(count)s players have cleared it.",
        facts.place.of,
      );
    const how =
      attempt > 1
        ? gettext("Won on attempt %(attempt)s.", { attempt })
        : gettext("Won on your first try.");
    // One cheat at the top changes everyone's place, but hardly these.
    const lead = amongMates(facts) || aheadOfMost(facts);
    const [title, first] = lead
      ? [
          lead,
          sentences(
            how,
            gettext("%(place)s of %(count)s in all.", { place, count: facts.place.of }),
          ),
        ]
      : [titles[isToday ? 0 : 1], ""];
    // A phone would leave the number at the end of the sentence before.
    const text = sentences(how, field && field.replace(/(\d) /, "$1\u00a0"));
    const badge = facts.club ? ordinal(facts.club.number) : lead ? "" : place;
    return { about: "place", title, text: first || text, badge };
  }
  if (facts.first_win)
    return {
      about: "first_win",
      title: gettext("Your first win!"),
      text: gettext("Well played. Here’s to many more."),
    };
  if (facts.beaten_ms)
    return {
      about: "best",
      title: gettext("A personal best!"),
      text: margin(game, facts.beaten_ms),
    };
  return null;
}

/** @param {Facts} facts */
function amongMates({ club }) {
  if (!club) return "";
  const values = { place: ordinal(club.number), count: club.of, club: club.club };
  return gettext("%(place)s of %(count)s in %(club)s", values);
}

/** @param {Facts} facts */
function aheadOfMost({ percentile }) {
  if (!percentile) return "";
  return gettext("Ahead of %(percent)s of players", { percent: percent(percentile) });
}

/** @param {number} share out of 100 */
function percent(share) {
  return (share / 100).toLocaleString(document.documentElement.lang, { style: "percent" });
}

/** @param {Game} game @param {number} beatenMs */
function margin({ time_ms }, beatenMs) {
  const time = formatTime(beatenMs);
  return time === formatTime(time_ms ?? 0)
    ? gettext("You beat your best by less than a second.")
    : gettext("Your previous best was %(time)s.", { time });
}

/** @param {Game} game @param {Facts | null} facts @param {string} [told] what the headline is about @returns {Highlight[]} */
export function highlightsOf(game, facts, told = "") {
  if (!facts) return [];
  const { streak, beaten_ms, fewest_moves, guest, place, fastest } = facts;
  const names = facts.milestones.filter(({ code }) => code !== told).map(({ name }) => name);
  const next = encodeURIComponent(
    place ? `/daily/${game.daily}` : `/leaderboard/fastest?rules=${encodeURIComponent(game.rules)}`,
  );
  const offer = place
    ? gettext("Sign up to take your place")
    : fastest && gettext("Sign up to rank %(place)s for speed", { place: ordinal(fastest.number) });
  const all = [
    streak > 1 && {
      icon: "flame",
      text: ngettext("%(count)s-day streak", "%(count)s-day streak", streak),
    },
    beaten_ms &&
      told !== "best" && {
        icon: "clock",
        text: gettext("A personal best, down from %(time)s", { time: formatTime(beaten_ms) }),
      },
    place && facts.club && aheadOfMost(facts) && { icon: "trophy", text: aheadOfMost(facts) },
    fastest && amongMates(facts) && { icon: "club", text: amongMates(facts) },
    names.length && {
      icon: "star",
      text: ngettext("Milestone: %(names)s", "Milestones: %(names)s", names.length, {
        names: names.join(" · "),
      }),
    },
    game.status === "won" &&
      game.moves.length === fewest_moves && {
        icon: "check",
        text: gettext("No shorter solution exists"),
      },
    fastest &&
      !guest && {
        icon: "trophy",
        text: facts.percentile
          ? gettext("Faster than the best of %(percent)s of players", {
              percent: percent(facts.percentile),
            })
          : gettext("%(place)s on the board of fastest wins", { place: ordinal(fastest.number) }),
      },
    streak === 1 && !facts.streak_needs && { icon: "flame", text: gettext("Day 1 of a streak") },
  ].filter((each) => typeof each === "object" && each !== null);
  const signUp =
    guest && offer ? [{ icon: "user", text: offer, href: `/accounts/signup/?next=${next}` }] : [];
  return [...all.slice(0, MAX_HIGHLIGHTS - signUp.length), ...signUp];
}
