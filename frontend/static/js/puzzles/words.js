/** What the coach says at each point of a puzzle. */

import { positionsOf } from "../engine/position.js";
import { gettext, ngettext, sentences } from "../i18n.js";
import { removalWords } from "../review/line-words.js";

/**
 * @typedef {import("./attempt.js").Attempt} Attempt
 * @typedef {import("./attempt.js").Verdict} Verdict
 * @typedef {import("./attempt.js").Standing} Standing
 * @typedef {{title: string, text: string, tone?: "good" | "bad", badges?: string[]}} Words
 */

/** @param {Attempt} attempt @param {Verdict | null} verdict @returns {Words} */
export function whilePlaying({ puzzle, isRetry, moves }, verdict) {
  if (verdict?.finish)
    return {
      title: gettext("Nothing can go wrong now"),
      text: gettext("Every way of playing on wins. Take the rest yourself, or have it played out."),
      tone: "good",
    };
  if (verdict && moves.length)
    return {
      title: gettext("Still winnable"),
      text: gettext("Good. Keep going, as a wrong pair can still lose it."),
      tone: "good",
    };
  const task = gettext(
    "It can be won, but a tempting pair loses. Pair free cards to make 13, with each other or with any card of the stock. A King goes alone.",
  );
  if (puzzle.mode === "mistakes")
    return {
      title: gettext("Put it right"),
      text: gettext(
        "Your next move lost a game from here. Find a way that wins, using any card of the stock.",
      ),
    };
  if (isRetry) return { title: gettext("Another try, not rated"), text: task };
  const step = puzzle.attempt?.step;
  return {
    title: step
      ? gettext("Puzzle %(step)s of your streak", { step })
      : gettext("Clear the pyramid"),
    text: task,
  };
}

/** What was said of the last move may be untrue of this one. @returns {Words} */
export function unjudged() {
  return {
    title: gettext("Not judged yet"),
    text: gettext("This page keeps trying, so no move is lost."),
  };
}

/** @param {Attempt} attempt @param {Verdict} verdict @returns {Words} */
export function solved({ puzzle, isRetry }, verdict) {
  const { step, theme, player } = verdict;
  const words = {
    text: theme?.lesson ?? "",
    tone: /** @type {const} */ ("good"),
    badges: badges(verdict),
  };
  if (puzzle.mode === "mistakes")
    return { ...words, title: player?.mistakes ? gettext("Put right") : gettext("All put right") };
  if (step) return { ...words, title: ngettext("%(count)s solved", "%(count)s in a row", step) };
  return { ...words, title: isRetry ? gettext("Solved this time") : gettext("Solved") };
}

/** @param {Verdict} verdict @param {Position} position before the losing move @returns {Words} */
export function failed(verdict, position) {
  const { losing_move, better_move, reason, step, theme } = verdict;
  const cards = removalWords(position, better_move ? positionsOf(better_move) : []);
  const text = losing_move
    ? sentences(reason?.text ?? null, gettext("Better: %(cards)s.", { cards }))
    : sentences(gettext("First take %(cards)s.", { cards }), theme?.lesson ?? null);
  const title = losing_move ? gettext("That pair loses") : gettext("Here is the way");
  return {
    title: step && step > 1 ? gettext("Your streak ends at %(count)s", { count: step - 1 }) : title,
    text,
    tone: "bad",
    badges: badges(verdict),
  };
}

/** @param {number} waiting how many lost games are on deals that are still live @returns {Words} */
export function noMistakes(waiting) {
  const text = gettext(
    "When a move loses you a Classic game, that position comes back here as a puzzle.",
  );
  const later = ngettext(
    "%(count)s game must wait, as its deal is still being played.",
    "%(count)s games must wait, as their deals are still being played.",
    waiting,
  );
  return {
    title: gettext("No mistakes to put right"),
    text: sentences(text, waiting > 0 && later),
  };
}

/** @param {import("./attempt.js").Mode} mode @param {Standing} player @param {number | null} [change] @returns {[string, string][]} */
export function figures(mode, { rating, streak, best_streak, mistakes }, change) {
  if (mode === "streak")
    return [
      [gettext("Streak"), String(streak)],
      [gettext("Best streak"), String(best_streak)],
    ];
  if (mode === "mistakes") return [[gettext("To put right"), String(mistakes)]];
  const value = rating ? `${rating.value}${rating.provisional ? "?" : ""}` : gettext("New");
  const moved = typeof change === "number" ? ` ${change < 0 ? "−" : "+"}${Math.abs(change)}` : "";
  return [[gettext("Puzzle rating"), value + moved]];
}

/** @param {Verdict} verdict */
function badges({ theme, puzzle_rating: rating }) {
  return [theme?.title ?? "", rating ? gettext("Rated %(rating)s", { rating }) : ""].filter(
    Boolean,
  );
}
