/** Who stands where in a room, in this round and over all of them. */

/**
 * @typedef {Racer & {
 *   nickname: string | null,
 *   place: number | null,
 *   points: number,
 *   place_now: number | null,
 *   overall_place: number | null,
 *   round_points: number | null,
 *   cleared_ms: number,
 *   sits_out: boolean,
 *   left: boolean,
 *   game: string | null,
 * }} Member
 *
 * @typedef {{
 *   code: string,
 *   round: number,
 *   rounds: number | null,
 *   next_at: string | null,
 *   finished: boolean,
 *   absent_host: number | null,
 *   locked: boolean,
 *   grace_s: number,
 *   removed: boolean,
 *   dealt: number,
 *   members: number,
 *   here: number,
 * }} Room
 *
 * @typedef {Omit<Race, "players"> & {
 *   seats: number,
 *   host: number | null,
 *   room: Room,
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

/** @param {Round} round */
export const isEvent = ({ host }) => host === null;

/** A large room sends only its leaders and the viewer's neighbours. @param {Round} round */
export const isPartial = (round) => everyone(round).length < round.room.members;

/** Places as they stand now. Nobody has one to show before their first card. @param {Round} round @returns {Row[]} */
export function thisRound({ players }) {
  return players
    .toSorted((one, other) => Number(one.place_now) - Number(other.place_now))
    .map((member) => ({
      member,
      place: member.place ?? (member.cleared ? member.place_now : null),
    }));
}

/** Over all rounds. @param {Round} round @returns {Row[]} */
export function allRounds(round) {
  const members = isEvent(round)
    ? everyone(round)
    : everyone(round).filter(({ left, points, status }) => points || (status && !left));
  return members
    .filter(({ overall_place }) => overall_place)
    .map((member) => ({ member, place: member.overall_place }))
    .sort((one, other) => Number(one.place) - Number(other.place));
}
