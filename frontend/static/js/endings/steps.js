/** The steps that can follow a game. Those that would be refused are `null`. */

import { wantsWinnable } from "../choices.js";
import { gettext } from "../i18n.js";
import { share } from "../share.js";
import { start } from "../starting.js";

/** @typedef {import("../table/ending.js").Step} Step @typedef {import("./facts.js").Facts} Facts */

/** What there is to share of each game. @type {Map<string, string>} */
const texts = new Map();

/** Another game like this one. @param {Game} game */
export function newGame({ rules, winnable, pace, kind, difficulty }) {
  if (pace)
    return {
      label: gettext("Race it again"),
      icon: "race",
      run: () => start("games", { rules, pace }),
    };
  const run = () => {
    const wanted = wantsWinnable(winnable);
    return start("games", {
      rules,
      winnable: wanted,
      ...(wanted && kind === "solo" && difficulty ? { difficulty } : {}),
    });
  };
  return { label: gettext("New game"), icon: "play", run };
}

/**
 * @param {Game} game @param {Facts | null} facts
 * @param {{origin: string, open: boolean}} known `open` is whether its deal may be studied
 */
export function stepsAfter(game, facts, { origin, open }) {
  const { id, daily, challenge } = game;
  const blame = open && losingMoveLabel(game, facts);
  const study = challenge ? gettext("Compare") : gettext("Review");
  // Buttons outlive a change of facts, so the text is looked up when one is pressed.
  texts.set(id, facts?.share ?? "");
  const content = () =>
    texts.get(id)
      ? { text: texts.get(id) }
      : { url: origin + (daily ? `/daily/${daily}` : `/challenge/${id}`) };
  const again = () => start("games", daily ? { daily } : { challenge: challenge ?? id });
  const canShare = facts?.counts_as !== "void";
  return /** @satisfies {Record<string, Step | null>} */ ({
    losingMove: blame ? { label: blame, icon: "search", href: `/games/${id}/review` } : null,
    review: open && !blame ? { label: study, icon: "search", href: `/games/${id}/review` } : null,
    again:
      open || daily
        ? {
            label: gettext("Try again"),
            icon: "recycle",
            run: again,
          }
        : null,
    theirDeal: {
      label: gettext("Try this deal"),
      icon: "recycle",
      run: () => start("games", daily ? { daily } : { challenge: id }),
    },
    challenge:
      open && canShare
        ? {
            label: gettext("Send this deal"),
            icon: "share",
            run: (button) => share(button, content()),
          }
        : null,
    share: canShare
      ? { label: gettext("Share"), icon: "share", run: (button) => share(button, content()) }
      : null,
    keepStreak: facts?.streak_needs
      ? {
          label: gettext("Keep your streak"),
          icon: "flame",
          run: () => start("games", { daily: facts.streak_needs }),
        }
      : null,
    board: { label: gettext("See the board"), icon: "trophy", href: `/daily/${daily}` },
    today: { label: gettext("Daily challenge"), icon: "calendar", href: "/daily" },
  });
}

/** Until the facts come it guesses as they would, so that the main button stays put. @param {Game} game @param {Facts | null} facts */
function losingMoveLabel({ status, winnable, moves, kind, pace, recording }, facts) {
  const guess = status !== "won" && winnable && moves.length > 0 && (status === "stuck" || null);
  const hasOne = facts?.open ? facts.has_losing_move : guess;
  if (hasOne) return gettext("See the move that lost it");
  // Someone who stops because they are beaten wants another go, more than a perhaps.
  const hadRival = kind === "race" || kind === "challenge" || pace || recording;
  return hasOne === null && !hadRival && gettext("See if a move lost it");
}

/** Those that are on offer. A banned player can only look. @param {(Step | null | false)[]} steps @param {Facts | null} facts */
export function offered(steps, facts) {
  const all = steps.filter((step) => typeof step === "object" && step !== null);
  return facts?.ban
    ? [...all.filter(({ href }) => href), { label: gettext("Front page"), icon: "left", href: "/" }]
    : all;
}
