/** What an ending says of a game, and the steps that it offers. */

import { wantsWinnable } from "../choices.js";
import { formatTime, gettext, ngettext, sentences } from "../i18n.js";
import { share } from "../share.js";
import { start } from "../starting.js";

const PAR_ROUNDS = 6;

/** @param {number[]} earlier scores under par rules @param {Game | null} game one that they do not include */
export function parTotal(earlier, game) {
  const latest = game && game.status !== "playing" && game.moves.length ? [game.score] : [];
  return [...earlier, ...latest].slice(-PAR_ROUNDS).reduce((sum, each) => sum + each, 0);
}

/** @param {Rules} rules */
export function winTitle({ to_clear, pyramid_size }) {
  return to_clear === pyramid_size ? gettext("Pyramid cleared") : gettext("Table cleared");
}

/** @param {Game} game @param {Position} position @param {boolean} mine */
export function gameWords({ status, player: name, moves, winnable }, { rules, cleared }, mine) {
  if (status === "won") return { title: winTitle(rules), text: mine ? gettext("Well played.") : gettext("%(name)s won this game.", { name }) };
  const text = mine
    ? ngettext("You cleared %(cleared)s of %(count)s card.", "You cleared %(cleared)s of %(count)s cards.", rules.to_clear, { cleared })
    : ngettext("%(name)s cleared %(cleared)s of %(count)s card.", "%(name)s cleared %(cleared)s of %(count)s cards.", rules.to_clear, { name, cleared });
  if (status === "resigned") return { title: mine ? gettext("You gave up") : gettext("Given up"), text };
  if (status === "expired") return { title: gettext("Time ran out"), text };
  if (!moves.length) return { title: gettext("Stuck as dealt"), text: gettext("This shuffle has no pair to take. Nobody could have won it.") };
  return { title: gettext("No pairs left"), text: sentences(text, winnable ? gettext("This deal could have been won.") : gettext("Not every shuffle can be won.")) };
}

/** @param {Game} game @returns {[string, string][]} */
export function gameFigures(game) {
  return [
    [gettext("Time"), formatTime(game.time_ms ?? 0)],
    [gettext("Score"), String(game.score)],
    [gettext("Moves"), String(game.moves.length)],
  ];
}

/** Every step that can follow a game. @param {Game} game @param {string} origin where friends find this site */
export function gameSteps(game, origin) {
  const { id, daily, rules, winnable, pace, challenge } = game;
  const invite = origin + (game.kind === "daily" ? "/daily" : `/challenge/${id}`);
  return /** @satisfies {Record<string, import("../table/ending.js").Step>} */ ({
    newGame: pace
      ? { label: gettext("Race it again"), icon: "race", run: () => start("games", { rules, pace }) }
      : { label: gettext("New game"), icon: "play", run: () => start("games", { rules, winnable: wantsWinnable(winnable) }) },
    again: { label: gettext("This deal again"), icon: "recycle", run: () => start("games", daily ? { daily } : { challenge: challenge ?? id }) },
    theirDeal: { label: gettext("Play this deal"), icon: "recycle", run: () => start("games", daily ? { daily } : { challenge: id }) },
    review: { label: challenge ? gettext("Compare and review") : gettext("Review"), icon: "search", href: `/games/${id}/review` },
    challenge: { label: gettext("Challenge a friend"), icon: "share", run: (button) => share(button, { text: gettext("Can you beat me on this deal?"), url: invite }) },
    shuffle: { label: gettext("Check the shuffle"), icon: "shield", href: `/games/${id}/shuffle` },
    board: { label: gettext("The day’s board"), icon: "trophy", href: `/daily/${daily}` },
  });
}
