/** One clock for the moves of any number of games. */

/**
 * @typedef {object} Track A game, or a ghost, which has no positions. Arrays run from the deal.
 * @property {string} name
 * @property {number[]} times
 * @property {number[]} cleared
 * @property {string[]} moves
 * @property {Position[]} positions
 *
 * @typedef {object} Stop The moment after a move.
 * @property {number} ms on the games' clock
 * @property {number} at on the timeline, where long pauses are cut short
 * @property {number} mover which track moved
 * @property {number[]} seqs how many moves each track has made
 */

export const LONGEST_PAUSE_MS = 20_000;

/**
 * @param {string} name @param {Position} start
 * @param {string[]} moves @param {number[]} times of the moves @returns {Track}
 */
export function gameTrack(name, start, moves, times) {
  const positions = [start];
  moves.forEach((move, index) => positions.push(positions[index].play(move)));
  return {
    name,
    moves,
    positions,
    times: [0, ...times],
    cleared: positions.map((position) => position.cleared),
  };
}

/** @param {string} name @param {[number, number][]} points @returns {Track} */
export function ghostTrack(name, points) {
  return {
    name,
    moves: [],
    positions: [],
    times: points.map(([ms]) => ms),
    cleared: points.map(([, count]) => count),
  };
}

/** The stops at which the first two tracks changed places. @param {Track[]} tracks @param {Stop[]} stops */
export function leadChanges(tracks, stops) {
  let leader = 0;
  return stops.filter(({ seqs }) => {
    const [before, now] = [
      leader,
      Math.sign(tracks[0].cleared[seqs[0]] - tracks[1]?.cleared[seqs[1]]),
    ];
    leader = now || leader;
    return before * now < 0;
  });
}

/** Every move of every track, in the order made. @param {Track[]} tracks */
export function stopsOf(tracks) {
  /** @type {Stop[]} */
  const stops = [{ ms: 0, at: 0, mover: 0, seqs: tracks.map(() => 0) }];
  const moves = tracks.flatMap(({ times }, mover) => times.slice(1).map((ms) => ({ ms, mover })));
  for (const { ms, mover } of moves.sort((a, b) => a.ms - b.ms)) {
    const last = stops[stops.length - 1];
    const at = last.at + Math.min(LONGEST_PAUSE_MS, Math.max(1, ms - last.ms));
    stops.push({ ms, at, mover, seqs: last.seqs.with(mover, last.seqs[mover] + 1) });
  }
  return stops;
}
