/** What the ending says after a game with undo. */

import { isRefusal } from "../api.js";
import { formatTime, gettext, ngettext, sentences } from "../i18n.js";
import { stuckTitle, winTitle } from "../live/outcomes.js";
import { start } from "../starting.js";
import { canRemember } from "../storage.js";
import { isUnusable } from "./outbox.js";

/**
 * @typedef {import("./game.js").UndoGame} UndoGame
 * @typedef {import("./outbox.js").Tally | Error | null} Answer the server's, to the result
 * @typedef {{undo(): void, startOver(): void, rescue(): Promise<void>}} Actions
 */

/**
 * @param {UndoGame} game @param {Answer} answer @param {Actions} actions
 * @param {{timed: boolean, canStart: boolean, hopeless: boolean}} known `canStart` is whether the server would deal a game, and `hopeless` whether the deal itself cannot be won
 * @returns {import("../table/ending.js").Outcome}
 */
export function outcomeOf(game, answer, actions, { timed, canStart, hopeless }) {
  const { deal, position, state, moves } = game;
  const another = { label: gettext("New game"), icon: "play", href: deal.another };
  const again = { label: gettext("Try again"), icon: "recycle", run: actions.startOver };
  const back = wayBack(deal.told);
  const cleared = ngettext(
    "You cleared %(cleared)s of %(count)s card.",
    "You cleared %(cleared)s of %(count)s cards.",
    deal.rules.to_clear,
    { cleared: position.cleared },
  );
  if (!game.isOver) {
    const undo = { label: gettext("Undo the last move"), icon: "undo", run: actions.undo };
    const rescue = {
      label: gettext("Undo to where it could be won"),
      icon: "hint",
      run: actions.rescue,
    };
    const stuck = {
      title: stuckTitle(deal.rules),
      won: false,
      mood: /** @type {const} */ ("even"),
      figures: [],
    };
    if (!moves.length)
      return {
        ...stuck,
        text: gettext("This shuffle has no move to make. Nobody could have won it."),
        steps: [another, ...back],
      };
    if (hopeless)
      return {
        ...stuck,
        text: sentences(cleared, gettext("Nobody could have won this deal.")),
        steps: [another, undo, ...back],
      };
    return {
      ...stuck,
      text: sentences(cleared, gettext("It need not end here.")),
      steps: [rescue, undo, again, another, ...back],
    };
  }
  const won = state === "won";
  const final = {
    label: gettext("Play without undo"),
    icon: "pyramid",
    run: () => start("games", deal.withoutUndo),
  };
  const tally = answer instanceof Error ? null : answer;
  /** @type {import("../table/ending.js").Figure[]} */
  const figures = [
    [gettext("Moves"), String(moves.length)],
    [gettext("Undos"), String(game.undos)],
    [gettext("Hints"), String(game.hints)],
  ];
  return {
    won,
    title: won ? winTitle(deal.rules) : gettext("You gave up"),
    text: won ? praise(game, tally) : cleared,
    highlights: tally
      ? [
          {
            icon: won ? "trophy" : "undo",
            text: gettext("With undo: %(won)s won of %(played)s played", tally),
            href: "/stats#undo-stats",
          },
        ]
      : [],
    figures: timed ? [[gettext("Time"), formatTime(game.ms)], ...figures] : figures,
    note: answer instanceof Error ? unsentWords(answer) : "",
    steps: [...back, another, again, ...(canStart && !(answer instanceof Error) ? [final] : [])],
  };
}

/** @param {UndoGame} game @param {import("./outbox.js").Tally | null} tally */
function praise({ deal, undos, hints }, tally) {
  if (!deal.counts)
    return gettext("That is how it can be won. Studying a deal adds nothing to your statistics.");
  if (!undos && !hints) return gettext("And without a single undo or hint.");
  return tally?.won === 1
    ? gettext("Your first win with undo under these rules.")
    : gettext("Well played.");
}

/** @param {Error} error */
function unsentWords(error) {
  const waits = canRemember() && !isUnusable(error);
  if (isRefusal(error))
    return sentences(
      waits
        ? gettext("Saved on this device, but not counted yet.")
        : gettext("This game has not been counted."),
      error.message,
    );
  if (!waits)
    return gettext(
      "The server cannot be reached, and this browser keeps nothing, so this game has not been counted.",
    );
  return gettext(
    "Saved on this device. It will join your statistics once the server can be reached.",
  );
}

/** @param {import("./deal.js").Told} told */
function wayBack({ deal, solution }) {
  if (deal.game)
    return [
      { label: gettext("Back to the review"), icon: "search", href: `/games/${deal.game}/review` },
    ];
  return solution
    ? [{ label: gettext("Back to the solution"), icon: "search", href: solution }]
    : [];
}
