/** Who won between a game and its ghost, and by how much. */

import { formatTime, gettext, ngettext, sentences } from "../i18n.js";
import { OWN_BEST } from "../match/levels.js";

/** @typedef {import("./ghost.js").GhostRecord} GhostRecord */

/**
 * @param {GhostRecord} ghost @param {string | null} player `null` for the reader
 * @param {number} total cards to clear @param {number} tryNumber of that player on this deal
 */
export function comparison(ghost, player, total, tryNumber) {
  const title =
    ghost.outcome === "drawn"
      ? gettext("A dead heat")
      : whoBeatWhom(ghost, player)[ghost.outcome === "won" ? 0 : 1];
  return {
    title,
    text: sentences(
      margin(ghost, total),
      tryNumber > 1 &&
        !(ghost.you && player === null) &&
        gettext("This was try %(number)s at this deal.", { number: tryNumber }),
    ),
  };
}

/** @param {GhostRecord} ghost @param {number} total */
function margin({ pace, points, reached, reason, private: isPrivate }, total) {
  if (isPrivate) return gettext("This recording is private.");
  if (reason === "resigned" && pace !== OWN_BEST)
    return pace
      ? gettext("Giving up, or running out of time, loses a race against the computer.")
      : gettext("Leaving a race against a recording loses it.");
  const [[ms, cleared], [ghostMs, ghostCleared]] = [reached ?? [0, 0], points[points.length - 1]];
  const [first, second] = [Math.min(ms, ghostMs), Math.max(ms, ghostMs)].map(formatTime);
  const values = {
    cleared,
    total,
    first,
    second,
    fewer: Math.min(cleared, ghostCleared),
  };
  if (cleared !== ghostCleared)
    return ngettext(
      "%(count)s card to %(fewer)s.",
      "%(count)s cards to %(fewer)s.",
      Math.max(cleared, ghostCleared),
      values,
    );
  if (!cleared) return gettext("Neither cleared a card.");
  if (cleared === total) {
    return first === second
      ? ngettext(
          "Both cleared the card, less than a second apart at %(first)s.",
          "Both cleared all %(count)s cards, less than a second apart at %(first)s.",
          total,
          values,
        )
      : ngettext(
          "Both cleared the card: %(first)s to %(second)s.",
          "Both cleared all %(count)s cards: %(first)s to %(second)s.",
          total,
          values,
        );
  }
  return first === second
    ? ngettext(
        "Both cleared %(count)s card, less than a second apart at %(first)s.",
        "Both cleared %(count)s cards, less than a second apart at %(first)s.",
        cleared,
        values,
      )
    : ngettext(
        "Both cleared %(count)s card: %(first)s to %(second)s.",
        "Both cleared %(count)s cards: %(first)s to %(second)s.",
        cleared,
        values,
      );
}

/** The titles for a win and for a loss against the ghost. @param {GhostRecord} ghost @param {string | null} player */
function whoBeatWhom({ name: runner, you, pace }, player) {
  const name = runner ?? gettext("Recording");
  if (pace === OWN_BEST)
    return [gettext("Ahead of the best time"), gettext("Behind the best time")];
  if (player === null) {
    if (you)
      return [gettext("Better than your earlier try"), gettext("Your earlier try was better")];
    if (!runner) return [gettext("You beat the recording"), gettext("The recording beat you")];
    if (pace) return [gettext("You beat the computer"), gettext("The computer beat you")];
    return [gettext("You beat %(name)s", { name }), gettext("%(name)s beat you", { name })];
  }
  const own = { name: player };
  if (you) return [gettext("%(name)s beat you", own), gettext("You beat %(name)s", own)];
  if (pace)
    return [gettext("%(name)s beat the computer", own), gettext("The computer beat %(name)s", own)];
  if (name === player)
    return [
      gettext("%(name)s beat their earlier try", own),
      gettext("%(name)s did better on an earlier try", own),
    ];
  return [
    [player, name],
    [name, player],
  ].map(([winner, loser]) => gettext("%(winner)s beat %(loser)s", { winner, loser }));
}
