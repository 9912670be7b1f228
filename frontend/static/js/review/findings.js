/** What a review found, as the page tells it. */

import { positionsOf } from "../engine/position.js";
import { gettext, ngettext, sentences } from "../i18n.js";
import { firstRemoval, lineWords, removalWords, savingWords } from "./line-words.js";
import { marksOf, reasonParts, triedEverything } from "./reason.js";

/**
 * @typedef {object} Review As the API sends it.
 * @property {"won" | "losing_move" | "never_winnable" | "still_winnable" | "unsettled"} finding
 * @property {number | null} fewest_moves
 * @property {number | null} winnable_until
 * @property {number | null} lost_by
 * @property {string[]} line
 * @property {string[]} best_line
 * @property {import("./reason.js").Reason | null} reason
 * @property {boolean} hindsight
 * @property {import("./moments.js").Moment[]} moments
 * @property {boolean} coached
 *
 * @typedef {object} Finding
 * @property {string} title
 * @property {(string | HTMLElement)[]} text a paragraph each
 * @property {number} seq the moves made at the position that it is about
 * @property {string} [caption] of that position
 * @property {Record<string, number[]>} [marks] its cards, by the kind of mark
 * @property {boolean} [isLaidOpen] whether its face-down cards are shown, since the words rest on them
 * @property {{label: string, name: string, moves: string[]}} [line] a win from there
 */

/** @param {Review} review @param {Track} game @returns {Finding} */
export function findingOf(review, game) {
  return {
    won,
    losing_move: losingMove,
    never_winnable: neverWinnable,
    still_winnable: stillWinnable,
    unsettled,
  }[review.finding](review, game);
}

/** @param {Finding | null} finding @param {number} move how many have been made @param {number} total */
export function captionOf(finding, move, total) {
  if (finding?.caption && move === finding.seq) return finding.caption;
  if (finding?.caption && move > finding.seq)
    return gettext("After move %(move)s of %(total)s · no longer winnable", { move, total });
  return move ? gettext("After move %(move)s of %(total)s", { move, total }) : gettext("As dealt");
}

/** @param {Review} review @returns {Finding} */
function won({ winnable_until, fewest_moves: fewest, best_line }) {
  const moves = winnable_until ?? 0;
  const name = fewest ? gettext("Shortest solution") : gettext("A solution");
  const line = best_line.length ? { label: name, name, moves: best_line } : undefined;
  const perfect = ngettext(
    "Cleared in %(count)s move, and it cannot be done in fewer.",
    "Cleared in %(count)s moves, and it cannot be done in fewer.",
    moves,
  );
  if (fewest === moves)
    return { title: gettext("Not a move wasted"), text: [perfect], seq: 0, line };
  const found = line
    ? ngettext(
        "The shortest solution found takes %(count)s move.",
        "The shortest solution found takes %(count)s moves.",
        best_line.length,
      )
    : "";
  const text = fewest
    ? gettext("The fewest possible is %(fewest)s, so that is %(extra)s more than perfect.", {
        fewest,
        extra: moves - fewest,
      })
    : sentences(gettext("This deal is too deep to be sure of the fewest moves."), found);
  return {
    title: ngettext("Cleared in %(count)s move", "Cleared in %(count)s moves", moves),
    text: [text],
    seq: 0,
    line,
  };
}

/** @param {Review} review @param {Track} game @returns {Finding} */
function losingMove({ winnable_until, line, reason }, { moves, positions }) {
  const seq = winnable_until ?? 0;
  const played = positionsOf(moves[seq]);
  const why = reason
    ? reasonParts(reason, positions[seq + 1])
    : [gettext("No one card is to blame, but from there every order of play gets stuck.")];
  const better = firstRemoval(line).positions;
  const saving = better.some((at) => played.includes(at))
    ? null
    : savingWords(positions[seq], line, played);
  const advice = lineWords(positions[seq], line);
  const move = seq + 1;
  const turn =
    moves[seq] === "draw"
      ? gettext("Move %(move)s was a draw.", { move })
      : gettext("Move %(move)s was a recycle.", { move });
  return {
    title: gettext("It slipped away at move %(move)s", { move }),
    text: [
      ...why,
      saving
        ? sentences(saving, gettext("For now: %(advice)s", { advice }))
        : gettext("To keep it alive: %(advice)s", { advice }),
    ],
    seq,
    caption: played.length ? removalCaption(move, positions[seq], played) : turn,
    marks: { ...marksOf(reason), better, played },
    isLaidOpen: true,
    line: winningLine(line),
  };
}

/** @param {number} move @param {Position} before @param {number[]} played */
function removalCaption(move, before, played) {
  const cards = removalWords(before, played);
  return before.matching.ontoWaste
    ? gettext("Move %(move)s played %(cards)s.", { move, cards })
    : gettext("Move %(move)s took %(cards)s.", { move, cards });
}

/** @param {Review} review @param {Track} game @returns {Finding} */
function neverWinnable({ reason }, { positions }) {
  const why = reason ? reasonParts(reason, positions[0]) : [triedEverything()];
  return {
    title: gettext("This deal could never be won"),
    text: [...why, gettext("No move was to blame.")],
    seq: 0,
    marks: marksOf(reason),
    isLaidOpen: true,
  };
}

/** @param {Review} review @param {Track} game @returns {Finding} */
function stillWinnable({ line }, { moves, positions }) {
  const seq = moves.length;
  const goOn = gettext("To go on: %(advice)s", { advice: lineWords(positions[seq], line) });
  const text = sentences(seq > 0 && gettext("Every move had kept the deal alive."), goOn);
  return {
    title: gettext("It could still be won"),
    text: [text],
    seq,
    marks: { next: firstRemoval(line).positions },
    line: winningLine(line),
  };
}

/** @param {Review} review @returns {Finding} */
function unsettled({ winnable_until: move, lost_by, line }) {
  const text = sentences(
    gettext("There were too many ways to play for one move to be blamed."),
    move !== null &&
      (move
        ? gettext("The deal could still be won after move %(move)s.", { move })
        : gettext("The deal could be won as dealt.")),
    lost_by !== null && gettext("It was lost by move %(move)s.", { move: lost_by }),
  );
  return {
    title: gettext("Too deep to tell"),
    text: [text],
    seq: move ?? 0,
    line: winningLine(line),
  };
}

/** @param {string[]} moves */
function winningLine(moves) {
  return moves.length
    ? { label: gettext("Watch it win"), name: gettext("A way to win"), moves }
    : undefined;
}
