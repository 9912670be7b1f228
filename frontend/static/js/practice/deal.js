/** Which deal a page with undo is to play, from what it was told and from its address. */

import { gettext } from "../i18n.js";

/**
 * @typedef {object} Told As `games.practice.views` sends it.
 * @property {{game?: string, seed?: string}} deal how the server knows it
 * @property {string[]} cards
 * @property {string[]} moves already made
 * @property {string} [hints] the route for them, where a deal that someone entered has its own
 * @property {string} [solution] the address of that deal's answer
 * @property {string[]} [line] one that wins the deal
 *
 * @typedef {ReturnType<typeof dealOf>} Deal
 */

/** @type {Record<string, string>} */
const DIFFICULTIES = { easy: gettext("Easy"), medium: gettext("Medium"), hard: gettext("Hard") };

/** @param {Told} told @param {Rules} rules @param {string} rulesTitle */
export function dealOf(told, rules, rulesTitle) {
  const asked = new URLSearchParams(location.search);
  const difficulty = asked.get("difficulty") ?? "";
  const grade = Object.hasOwn(DIFFICULTIES, difficulty) ? DIFFICULTIES[difficulty] : "";
  const winnable = asked.get("winnable") !== "0";
  const kind = {
    rules: rules.name,
    ...(grade && { difficulty }),
    ...(!winnable && { winnable: "0" }),
  };
  /** A line that a review or a solution showed, of which the first moves have been watched. */
  const shown = asked.get("line")?.split(" ") ?? [];
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const { seed } = told.deal;
  return {
    told,
    rules,
    shown,
    cards: told.cards,
    moves: [...told.moves, ...shown.slice(0, Number(asked.get("step")))],
    line: told.line ?? [],
    title: [rulesTitle, grade].filter(Boolean).join(" · "),
    /** A deal from a review or a solution is only studied. */
    counts: Boolean(seed) && !shown.length,
    /** A reload goes on where it was; coming from a review starts at the move asked for. */
    resumes: arrival?.type !== "navigate",
    key: seed && !shown.length ? `${rules.name}:${seed}` : `practice${location.search}`,
    url: `/practice?${new URLSearchParams({ seed: seed ?? "", ...kind })}`,
    another: `/practice?${new URLSearchParams(kind)}`,
    /** The body that starts the same kind of game with every move final. */
    withoutUndo: { rules: rules.name, winnable, ...(grade && { difficulty }) },
  };
}
