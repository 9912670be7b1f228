/** The moments that cost a player most time, and what lay behind the gap to their opponent. */

import { element, find, write } from "../dom.js";
import { positionsOf } from "../engine/position.js";
import { gettext, ngettext, sentences } from "../i18n.js";
import { firstRemoval, lineWords } from "./line-words.js";

/**
 * @typedef {{seq: number, kind: "pause" | "missed_pair" | "detour", cost_ms: number, extra_moves: number, better: string[], hindsight: boolean}} Moment
 * @typedef {{cards: number, total_ms: number, head_start_ms: number, thinking_ms: number, extra_moves_ms: number, pace_ms: number, extra_moves: number}} Gap
 */

const TENTHS = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

/** @param {number} ms @param {"auto" | "exceptZero"} [signDisplay] */
export function seconds(ms, signDisplay = "auto") {
  const number = (ms / 1000).toLocaleString(document.documentElement.lang, {
    ...TENTHS,
    signDisplay,
  });
  return gettext("%(number)s s", { number });
}

/** @param {Moment} moment @param {Position} before */
export function momentTitle({ kind, seq: move }, before) {
  const isRun = before.matching.ontoWaste;
  if (kind === "pause") return gettext("A pause before move %(move)s", { move });
  if (kind === "missed_pair")
    return isRun
      ? gettext("Move %(move)s drew past a card", { move })
      : gettext("Move %(move)s drew past a pair", { move });
  return gettext("Move %(move)s went the long way", { move });
}

/** After a pause, the player may have found the very move. @param {string[]} better @param {string} played */
const wasFound = (better, played) => better.length === 1 && better[0] === played;

/** @param {Moment} moment @param {Position} before @param {string} played */
function advice({ better, extra_moves, hindsight }, before, played) {
  if (wasFound(better, played)) return gettext("The move was right. Only the pause cost time.");
  const cost =
    extra_moves > 0 &&
    ngettext("It added %(count)s move.", "It added %(count)s moves.", extra_moves);
  if (!better.length) return sentences(cost, gettext("When nothing stands out, keep moving."));
  return sentences(
    cost,
    gettext("The quickest way: %(advice)s", { advice: lineWords(before, better) }),
    hindsight && gettext("That is hindsight: some cards were still unseen."),
  );
}

/** The cards to mark on the table. @param {Moment} moment @param {string} played */
export function marksAt({ kind, better }, played) {
  const { turns, positions } = firstRemoval(better);
  if (wasFound(better, played)) return { played: positions, better: [] };
  return { played: kind === "detour" ? positionsOf(played) : [], better: turns ? [] : positions };
}

/** @param {Moment[]} moments @param {Track} game @param {(moment: Moment) => void} onOpen */
export function listMoments(moments, game, onOpen) {
  const list = find("#moments");
  list.hidden = !moments.length;
  list.replaceChildren(
    ...moments.map((moment) => {
      const before = game.positions[moment.seq - 1];
      const button = element(
        "button",
        { type: "button", "data-seq": String(moment.seq - 1), "data-kind": moment.kind },
        element("b", { class: "moment-cost" }, seconds(moment.cost_ms)),
        element("strong", {}, momentTitle(moment, before)),
        element(
          "span",
          { class: "moment-advice" },
          advice(moment, before, game.moves[moment.seq - 1]),
        ),
      );
      button.addEventListener("click", () => onOpen(moment));
      return element("li", {}, button);
    }),
  );
}

/** @param {Moment | undefined} moment */
export function markOpen(moment) {
  for (const button of document.querySelectorAll("#moments button")) {
    const { seq, kind } = /** @type {HTMLElement} */ (button).dataset;
    const isOpen = moment?.kind === kind && moment?.seq === Number(seq) + 1;
    button.setAttribute("aria-expanded", String(isOpen));
  }
}

/** @param {Gap} gap @param {string | null} player `null` for the reader @param {string} name of the other */
export function showGap(gap, player, name) {
  const values = { player: player ?? "", name, time: seconds(Math.abs(gap.total_ms)) };
  const [own, theirs] =
    gap.total_ms > 0
      ? [
          ngettext(
            "You reached %(count)s card %(time)s after %(name)s.",
            "You reached %(count)s cards %(time)s after %(name)s.",
            gap.cards,
            values,
          ),
          ngettext(
            "%(player)s reached %(count)s card %(time)s after %(name)s.",
            "%(player)s reached %(count)s cards %(time)s after %(name)s.",
            gap.cards,
            values,
          ),
        ]
      : [
          ngettext(
            "You reached %(count)s card %(time)s before %(name)s.",
            "You reached %(count)s cards %(time)s before %(name)s.",
            gap.cards,
            values,
          ),
          ngettext(
            "%(player)s reached %(count)s card %(time)s before %(name)s.",
            "%(player)s reached %(count)s cards %(time)s before %(name)s.",
            gap.cards,
            values,
          ),
        ];
  /** @type {[string, number][]} */
  const parts = [
    [gettext("Thinking"), gap.thinking_ms],
    [gettext("Extra moves"), gap.extra_moves_ms],
    [gettext("Pace"), gap.pace_ms],
  ];
  if (gap.head_start_ms) parts.push([gettext("Head start"), gap.head_start_ms]);
  find("#gap").hidden = false;
  write("#gap-text", player === null ? own : theirs);
  find("#gap-parts").replaceChildren(
    ...parts.map(([label, ms]) =>
      element(
        "div",
        ms > 0 ? { class: "slower" } : {},
        element("dt", {}, label),
        element("dd", {}, seconds(ms, "exceptZero")),
      ),
    ),
  );
}
