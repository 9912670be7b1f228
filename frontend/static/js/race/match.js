/** What is said of a match, of a head start, and of the terms of the race to come. */

import { pageData } from "../dom.js";
import { formatTime, gettext, sentences } from "../i18n.js";

/** The viewer's own wins first. @param {Race} race */
export function scoreOf({ players, series }) {
  const isSecond = players.some(({ you, seat }) => you && seat === 1);
  return (isSecond ? series.toReversed() : series).join("–");
}

/** @param {number | null} firstTo */
export function lengthWords(firstTo) {
  if (firstTo === 1) return gettext("One race");
  return firstTo
    ? gettext("First to %(wins)s", { wins: firstTo })
    : gettext("As many races as you like");
}

/** @param {HeadStart | null} start @param {Racer[]} players */
export function headStartWords(start, players) {
  if (!start) return "";
  const player = players.find(({ seat }) => seat === start.seat);
  const values = { name: player?.name ?? "", time: formatTime(1000 * start.seconds) };
  if (!player && players.some(({ you }) => you))
    return gettext("Your friend starts %(time)s ahead", values);
  // The empty seat is the one that an invited reader would take.
  return !player || player.you
    ? gettext("You start %(time)s ahead", values)
    : gettext("%(name)s starts %(time)s ahead", values);
}

/** Whether the race in play, or else the next, can end the match. @param {Race} race */
export function isMatchPoint({ first_to, series, match_winner }) {
  return (
    first_to !== null && first_to > 1 && match_winner === null && series.includes(first_to - 1)
  );
}

/** Where a match stands, in a line. @param {Race} race */
export function matchLine(race) {
  const { first_to, series, head_start } = race;
  return [
    first_to && lengthWords(first_to),
    (first_to || series.some(Boolean)) && scoreOf(race),
    isMatchPoint(race) && gettext("Match point"),
    head_start && gettext("With a head start"),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Race} race */
export function matchResult(race) {
  const winner = race.players.find(({ seat }) => seat === race.match_winner);
  if (!winner) return null;
  const values = { name: winner.name, score: race.series.toSorted((a, b) => b - a).join("–") };
  return winner.you
    ? gettext("You win the match %(score)s", values)
    : gettext("%(name)s wins the match %(score)s", values);
}

/** @param {Race} race */
export function matchToShare({ players, match_winner, series, head_start, url }) {
  const [winner, loser] = [true, false].map((won) =>
    players.find(({ seat }) => (seat === match_winner) === won),
  );
  if (!winner || !loser) return "";
  const result = gettext("%(winner)s beat %(loser)s %(score)s at solitaire.", {
    winner: winner.name,
    loser: loser.name,
    score: `${series[winner.seat]}–${series[loser.seat]}`,
  });
  const text = sentences(result, head_start && gettext("It was played with a head start."));
  // The race's own page would show an outsider other names than these.
  return `🏆 ${text}\n${new URL(url).origin}`;
}

/** @param {Race} race @returns {Terms} */
export function comingTerms({ next_terms, rules, first_to, head_start }) {
  return next_terms ?? { rules, first_to, head_start };
}

/** What a player has changed for the next race, for the other to read before agreeing. @param {Race} race */
export function changeOfTerms(race) {
  const { next_terms: next, players } = race;
  if (!next) return "";
  const changes = [
    next.rules !== race.rules && (pageData("rule-titles")[next.rules] ?? next.rules),
    next.first_to !== race.first_to &&
      gettext("%(length)s, from 0–0", { length: lengthWords(next.first_to) }),
    JSON.stringify(next.head_start) !== JSON.stringify(race.head_start) &&
      (headStartWords(next.head_start, players) || gettext("No head start")),
  ].filter(Boolean);
  return changes.length ? gettext("Next race: %(changes)s.", { changes: changes.join(" · ") }) : "";
}

/** The words of the button that takes up the head start on offer. @param {Race} race */
export function offerWords({ offered_head_start: offer, players }) {
  const player = players.find(({ seat }) => seat === offer?.seat);
  if (!offer || !player) return "";
  const values = { name: player.name, time: formatTime(1000 * offer.seconds) };
  if (!offer.seconds) return gettext("Race again, level");
  return player.you
    ? gettext("Ask for a %(time)s head start", values)
    : gettext("Give %(name)s a %(time)s head start", values);
}
