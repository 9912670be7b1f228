/** What can be said of a game from the game alone. */

import { formatTime, gettext, ngettext, sentences } from "../i18n.js";

const PAR_ROUNDS = 6;
/** By the shape of the layout. @type {Record<string, string>} */
const WIN_TITLES = {
  pyramid: gettext("Pyramid cleared"),
  peaks: gettext("Peaks cleared"),
  columns: gettext("Columns cleared"),
};
/** By how cards are matched. @type {Record<string, {stuck: string, hasRuns: boolean}>} */
const MATCHINGS = {
  thirteens: { stuck: gettext("No pairs left"), hasRuns: false },
  neighbours: { stuck: gettext("No moves left"), hasRuns: true },
};

/** @param {number[]} earlier scores under par rules @param {Game | null} game one that they do not include */
export function parTotal(earlier, game) {
  const latest = game && game.status !== "playing" && game.moves.length ? [game.score] : [];
  return [...earlier, ...latest].slice(-PAR_ROUNDS).reduce((sum, each) => sum + each, 0);
}

/** @param {Rules} rules */
export function winTitle({ shape, to_clear, pyramid_size }) {
  return pyramid_size && to_clear > pyramid_size ? gettext("Table cleared") : WIN_TITLES[shape];
}

/** @param {Rules} rules */
export function stuckTitle({ matching }) {
  return MATCHINGS[matching].stuck;
}

/** @param {Game} game @param {Position} position @param {boolean} mine @param {string | null} [verdict] on its deal */
export function gameWords(
  { status, player: name, moves, winnable },
  { rules, cleared },
  mine,
  verdict,
) {
  if (status === "won")
    return {
      title: winTitle(rules),
      text: mine ? gettext("Well played.") : gettext("%(name)s won this game.", { name }),
    };
  const text = mine
    ? ngettext(
        "You cleared %(cleared)s of %(count)s card.",
        "You cleared %(cleared)s of %(count)s cards.",
        rules.to_clear,
        { cleared },
      )
    : ngettext(
        "%(name)s cleared %(cleared)s of %(count)s card.",
        "%(name)s cleared %(cleared)s of %(count)s cards.",
        rules.to_clear,
        { name, cleared },
      );
  if (status === "resigned")
    return { title: mine ? gettext("You gave up") : gettext("Given up"), text };
  if (status === "expired") return { title: gettext("Time ran out"), text };
  if (!moves.length)
    return {
      title: gettext("Stuck as dealt"),
      text: gettext("This shuffle has no move to make. Nobody could have won it."),
    };
  const hope =
    verdict === "unwinnable"
      ? gettext("Nobody could have won this deal, so it is no loss.")
      : gettext("Not every shuffle can be won.");
  return {
    title: stuckTitle(rules),
    text: sentences(
      text,
      winnable || verdict === "winnable" ? gettext("This deal could have been won.") : hope,
    ),
  };
}

/**
 * A win keeps a line for the fewest moves, which may come later.
 * @param {Game} game @param {Position} position @param {number | null} [fewest]
 * @returns {Record<"time" | "score" | "moves", Figure> & {run: Figure | null}}
 * @typedef {import("../table/ending.js").Figure} Figure
 */
export function gameFigures(
  { status, time_ms, score, moves },
  { rules: { matching }, longestRun },
  fewest,
) {
  const caption = fewest ? gettext("fewest %(fewest)s", { fewest }) : "";
  return {
    time: [gettext("Time"), formatTime(time_ms ?? 0)],
    score: [gettext("Score"), String(score)],
    moves: [gettext("Moves"), String(moves.length), status === "won" ? caption : undefined],
    run: MATCHINGS[matching].hasRuns ? [gettext("Longest run"), String(longestRun)] : null,
  };
}
