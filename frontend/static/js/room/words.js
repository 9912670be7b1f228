/** What a room's screens say. */

import { pageData } from "../dom.js";
import { formatCountdown, formatTime, gettext, ngettext, sentences } from "../i18n.js";
import { stuckTitle } from "../live/outcomes.js";
import { ordinal } from "../ordinal.js";
import { ABSENCE_LIMIT_MS, ABSENCE_SHOWS_AFTER_MS, IDLE_MS } from "../race/waiting.js";
import { atTheEnd, beforeEvent, eventNote } from "./event-words.js";
import { everyone, hostOf, isEvent, isPartial, nameOf, ownSeat, thisRound } from "./standings.js";

/** @typedef {import("./standings.js").Round} Round @typedef {import("./standings.js").Member} Member */

// As in games/races/members.py.
const HOST_ABSENCE_LIMIT_MS = 30_000;

/** Less than the clock has, if all who still play are away or idle. @param {Round} round @param {number} now */
export function timeLeft(round, now) {
  const { ends_at, players } = round;
  const outAt = (/** @type {Member} */ { away_since, idle_since }) => {
    const [left, idle] = [Date.parse(away_since ?? ""), Date.parse(idle_since ?? "")];
    return Math.min(
      now - left > ABSENCE_SHOWS_AFTER_MS ? left + ABSENCE_LIMIT_MS : Infinity,
      now - idle >= IDLE_MS.warning ? idle + IDLE_MS.limit : Infinity,
    );
  };
  const last = Math.max(...players.filter(({ status }) => status === "playing").map(outAt));
  const end = Date.parse(ends_at ?? "");
  return last < end && !isPartial(round)
    ? gettext("%(time)s left, unless someone plays on", { time: formatCountdown(last - now) })
    : gettext("%(time)s left", { time: formatCountdown(end - now) });
}

/** @param {Round} round */
export function firstClear({ players, winner, reason }) {
  const first = players.find(({ seat }) => seat === winner);
  return first && reason === "cleared"
    ? gettext("%(name)s has cleared it.", { name: nameOf(first) })
    : "";
}

/** Whether a round that began now would have its two players. @param {Round} round @param {number} now */
export function hasEnough(round, now) {
  const isNear = (/** @type {Member} */ { away_since }) =>
    round.phase === "lobby" && !(now - Date.parse(away_since ?? "") >= ABSENCE_LIMIT_MS);
  return (
    everyone(round).filter(
      (member) => !member.left && !member.sits_out && (member.connected || isNear(member)),
    ).length >= 2
  );
}

/** @param {Round} round @param {Status | undefined} status of the viewer's game, which may be ahead of the round's news */
export function headline(round, status) {
  const me = round.players.find(({ you }) => you);
  if (round.phase === "lobby") return isEvent(round) ? beforeEvent(round) : inLobby(round);
  if (round.room.finished) return atTheEnd(round);
  if (me?.void)
    return {
      title: gettext("Result voided"),
      text: gettext("A moderator has voided your result in this round."),
    };
  if (me?.place) {
    const points = ngettext(
      "That is %(count)s point.",
      "That is %(count)s points.",
      me.round_points ?? 0,
    );
    const title =
      round.winner === me.seat
        ? gettext("You win the round")
        : gettext("You came %(place)s", { place: ordinal(me.place) });
    return {
      title: round.reason === "draw" && me.place === 1 ? gettext("A draw") : title,
      text: sentences(ownResult(round, me), points),
    };
  }
  if (me && status === "stuck") {
    const place = thisRound(round).find(({ member }) => member === me)?.place ?? null;
    const soFar =
      place !== null &&
      gettext("That is %(place)s for now, but others are still playing.", {
        place: ordinal(place),
      });
    return { title: stuckTitle(pageData("rules")), text: sentences(ownResult(round, me), soFar) };
  }
  if (me && status === "won") return { title: gettext("Cleared"), text: "" };
  const winner = round.players.find(({ seat }) => seat === round.winner);
  const seat = ownSeat(round);
  const text = seat?.sits_out
    ? gettext("You are sitting out.")
    : seat && !me && round.room.round !== round.room.rounds
      ? gettext("You play in the next round.")
      : "";
  if (winner) return { title: gettext("%(name)s wins the round", { name: nameOf(winner) }), text };
  if (round.phase !== "finished") return { title: gettext("The round is on"), text };
  return {
    title: round.reason === "draw" ? gettext("A draw") : gettext("The round is over"),
    text,
  };
}

/** @param {Round} round */
function inLobby(round) {
  const [me, host] = [ownSeat(round), hostOf(round)];
  const text = gettext(
    "One deal for everyone. After the first player clears it, the rest have %(time)s to finish.",
    { time: formatTime(round.room.grace_s * 1000) },
  );
  if (me) return { title: me === host ? gettext("Invite everyone") : gettext("You are in"), text };
  return {
    title: host
      ? gettext("%(name)s invites you to a race", { name: nameOf(host) })
      : gettext("A race"),
    text,
  };
}

/** @param {Round} round @param {Member} me */
function ownResult({ to_clear }, { status, time_ms, cleared, idle_since }) {
  if (status === "won")
    return gettext("You cleared it in %(time)s.", { time: formatTime(time_ms ?? 0) });
  return sentences(
    status === "resigned" &&
      idle_since &&
      gettext("You were away, or stopped moving, for too long."),
    gettext("You cleared %(own)s of %(total)s.", { own: cleared, total: to_clear }),
  );
}

/** What the viewer is waiting for, or why they cannot join. @param {Round} round @param {number} now */
export function waitingFor(round, now) {
  if (round.room.finished) return "";
  if (isEvent(round)) return eventNote(round, now);
  const [me, host] = [ownSeat(round), hostOf(round)];
  if (!me && round.room.locked) return gettext("The host has locked this room, but you can watch.");
  if (!me && isFull(round, now)) return gettext("Every seat is taken, but you can watch.");
  if (!me || !host || !["lobby", "finished"].includes(round.phase)) return "";
  if (me === host && !hasEnough(round, now)) return gettext("A round needs at least two players.");
  if (me === host)
    return round.room.absent_host === null
      ? ""
      : gettext("While the host is away, you can only start rounds.");
  const [name, away] = [nameOf(host), now - Date.parse(host.away_since ?? "")];
  if (away > ABSENCE_SHOWS_AFTER_MS)
    return gettext("%(name)s is away. Someone else can start in %(time)s.", {
      name,
      time: formatCountdown(HOST_ABSENCE_LIMIT_MS - away),
    });
  return round.phase === "lobby"
    ? gettext("Waiting for %(name)s to start.", { name })
    : gettext("Waiting for %(name)s to start the next round.", { name });
}

/** Someone who has been away for a minute gives way to a newcomer. @param {Round} round @param {number} now */
export function isFull(round, now) {
  const holdsSeat = (/** @type {Member} */ { left, status, seat, away_since }) =>
    !left &&
    (status === "playing" ||
      seat === round.host ||
      seat === round.room.absent_host ||
      !(now - Date.parse(away_since ?? "") >= ABSENCE_LIMIT_MS));
  return everyone(round).filter(holdsSeat).length >= round.seats;
}

/** A word or two beside a name. @param {Round} round @param {Member} member */
export function noteOn({ to_clear }, member) {
  const { status, cleared, time_ms, connected, left, sits_out } = member;
  const values = { cleared, total: to_clear };
  if (member.void) return gettext("Voided");
  if (status === "won") return formatTime(time_ms ?? 0);
  if (status === "resigned" && member.idle_since) return gettext("Idle on %(cleared)s", values);
  if (status === "resigned") return connected && !left ? gettext("Gave up") : gettext("Left");
  if (status === "stuck") return gettext("Stuck on %(cleared)s", values);
  if (status === "playing" && !connected) return gettext("Away on %(cleared)s", values);
  if (status === "playing" && member.idle_since) return gettext("Idle on %(cleared)s", values);
  if (status) return gettext("%(cleared)s of %(total)s", values);
  if (!connected) return gettext("Away");
  return sits_out ? gettext("Sitting out") : "";
}
