/** Who stands where in a room, in this round and over all of them. */

/**
 * @typedef {Racer & {
 *   nickname: string | null,
 *   place: number | null,
 *   points: number,
 *   round_points: number | null,
 *   cleared_ms: number,
 *   sits_out: boolean,
 *   left: boolean,
 *   game: string | null,
 * }} Member
 *
 * @typedef {Omit<Race, "players"> & {
 *   seats: number,
 *   host: number,
 *   room: {code: string, round: number, absent_host: number | null, locked: boolean, grace_s: number, removed: boolean},
 *   players: Member[],
 *   waiting: Member[],
 * }} Round
 *
 * @typedef {{member: Member, place: number | null}} Row
 */

/** @param {Member} member */
export const nameOf = ({ nickname, name }) => nickname ?? name;

/** @param {Round} round */
export const everyone = ({ players, waiting }) => [...players, ...waiting];

/** The viewer's own seat, unless they have left it. @param {Round} round */
export const ownSeat = (round) => everyone(round).find(({ you, left }) => you && !left);

/** @param {Round} round */
export const hostOf = (round) => everyone(round).find(({ seat }) => seat === round.host);

/**
 * Places as they stand now. Those that are fixed lie at the top and the bottom, as in
 * games/races/ranking.py, and nobody has a place to show before their first card.
 * @param {Round} round @returns {Row[]}
 */
export function thisRound({ players }) {
  const fixed = players.map(({ place }) => place);
  // A removed player leaves a gap.
  let first =
    1 + Math.max(0, ...players.map(({ status, place }) => (status === "won" && place) || 0));
  while (fixed.includes(first)) first += fixed.filter((place) => place === first).length;
  const open = players.filter(({ place }) => place === null);
  const isAhead = (/** @type {Member} */ one, /** @type {Member} */ other) =>
    (one.cleared - other.cleared || other.cleared_ms - one.cleared_ms) > 0;
  return players
    .map((member) => ({
      member,
      place: member.place ?? first + open.filter((other) => isAhead(other, member)).length,
    }))
    .sort((one, other) => one.place - other.place)
    .map(({ member, place }) => ({
      member,
      place: member.place ?? (member.cleared ? place : null),
    }));
}

/** By points. @param {Round} round @returns {Row[]} */
export function allRounds(round) {
  const members = [
    ...round.players.filter(({ left, points }) => points || !left),
    ...round.waiting.filter(({ points }) => points),
  ];
  return members
    .map((member) => ({
      member,
      place: 1 + members.filter(({ points }) => points > member.points).length,
    }))
    .sort((one, other) => one.place - other.place);
}
