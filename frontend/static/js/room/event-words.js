/** What a room says when it has a timetable, or has finished. */

import { pageData } from "../dom.js";
import { formatCountdown, gettext, ngettext, sentences } from "../i18n.js";
import { ordinal } from "../ordinal.js";
import { allRounds, nameOf, ownSeat } from "./standings.js";

/** @typedef {import("./standings.js").Round} Round */

// As in games/races/timetable.py.
const WAIT_LIMIT_MS = 300_000;

/** @type {{code: string, name: string, path: string, may_enter: boolean} | null} */
export const event = pageData("page").event ?? null;

/** @param {Round} round */
export function beforeEvent(round) {
  const me = ownSeat(round);
  const plan = ngettext(
    "%(count)s round, on the same deal for everyone.",
    "%(count)s rounds, each on the same deal for everyone.",
    round.room.rounds ?? 1,
  );
  const yours = me?.sits_out
    ? gettext("You are sitting out.")
    : gettext("Keep this page open, and you are dealt in.");
  return { title: event?.name ?? gettext("A race"), text: sentences(plan, me ? yours : "") };
}

/** @param {Round} round */
export function whichRound({ room }) {
  return room.rounds
    ? gettext("Round %(round)s of %(rounds)s", { round: room.round, rounds: room.rounds })
    : gettext("Round %(round)s", { round: room.round });
}

/** The countdown to an event's next deal. @param {Round} round @param {number} now */
export function untilNext({ room, phase }, now) {
  const left = Date.parse(room.next_at ?? "") - now;
  if (!(left > 0)) return "";
  const time = formatCountdown(left);
  return phase === "lobby"
    ? gettext("Starts in %(time)s", { time })
    : gettext("Next round in %(time)s", { time });
}

/** @param {Round} round @param {number} now */
export function eventNote({ room, phase }, now) {
  const late = now - Date.parse(room.next_at ?? "");
  if (!(late > 0)) return "";
  if (room.here > 1) return gettext("Dealing…");
  const time = formatCountdown(WAIT_LIMIT_MS - late);
  return phase === "lobby"
    ? gettext("A round needs two players. Without them, the event is off in %(time)s.", { time })
    : gettext("A round needs two players. Without them, the event ends in %(time)s.", { time });
}

/** @param {Round} round */
export const champions = (round) =>
  allRounds(round).filter(({ place, member }) => place === 1 && member.points);

/** @param {Round} round */
export function atTheEnd(round) {
  const first = champions(round).map(({ member }) => member);
  const own = allRounds(round).find(({ member }) => member.you);
  const text = own
    ? ngettext(
        "You came %(place)s, with %(count)s point.",
        "You came %(place)s, with %(count)s points.",
        own.member.points,
        { place: ordinal(own.place ?? 0) },
      )
    : "";
  if (!first.length) return { title: gettext("Nobody scored a point"), text: "" };
  if (first.length > 1) return { title: gettext("The title is shared"), text };
  const title = first[0].you
    ? gettext("You are the champion")
    : gettext("%(name)s is the champion", { name: nameOf(first[0]) });
  return { title, text };
}
