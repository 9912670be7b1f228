/** Why a position is lost: the words, the marks, and the stock laid open where they speak of it. */

import { element } from "../dom.js";
import { gettext } from "../i18n.js";
import { looseCard } from "../table/face.js";
import { markCard } from "./marks.js";

/**
 * @typedef {object} Reason As the API sends it.
 * @property {string} text
 * @property {string[]} [paragraphs] the text, a step at a time
 * @property {number[]} cards that cannot be removed
 * @property {number[]} partners that they would need
 * @property {number[]} [blockers] that keep the two apart
 * @property {boolean} [in_order] whether it rests on the order of the stock
 */

/** Later kinds take the place of earlier ones. @param {Reason | null} reason */
export function marksOf(reason) {
  return {
    blocker: reason?.blockers ?? [],
    partner: reason?.partners ?? [],
    blocked: reason?.cards ?? [],
  };
}

/** For a deal that cannot be won, where no reason was found. */
export function triedEverything() {
  return gettext("We tried every order of play, and each gets stuck.");
}

/** Each is for a paragraph of its own. @param {Reason} reason @param {Position} lost @returns {(string | HTMLElement)[]} */
export function reasonParts(reason, lost) {
  const words = [...(reason.paragraphs ?? [reason.text]), ...keyTo(reason, lost)];
  if (!reason.in_order) return words;
  const marks = Object.entries(marksOf(reason));
  const cards = (/** @type {number[]} */ positions) =>
    positions.map((at) => {
      const card = looseCard(lost.cards[at] ?? "");
      const [kind] = marks.findLast(([, marked]) => marked.includes(at)) ?? [];
      if (kind) markCard(card, kind);
      return card;
    });
  const open = pilesOf(lost)
    .filter(([, positions]) => positions.length)
    .map(([name, positions]) => {
      const draws = positions.flatMap((_, index) =>
        index % lost.rules.draw ? [] : [positions.slice(index, index + lost.rules.draw)],
      );
      return element(
        "span",
        { class: "open-pile" },
        element("span", { class: "fine" }, name),
        ...draws.map((drawn) => element("span", {}, ...cards(drawn))),
      );
    });
  return [...words, ...open];
}

/** The marks that carry no label, if any is on show. @param {Reason} reason @param {Position} lost */
function keyTo({ partners, blockers, in_order }, lost) {
  if (!partners.some((at) => in_order || at < lost.rules.slots.length)) return [];
  const pairing = blockers?.length
    ? gettext("Dashes mark the partners, and dots the cards in the way.")
    : gettext("Dashes mark the partners.");
  const text = lost.matching.ontoWaste ? gettext("Dashes mark the cards that would fit.") : pairing;
  return [element("span", { class: "fine" }, text)];
}

/** @param {Position} position @returns {[name: string, positions: number[]][]} */
function pilesOf({ rules, stock, waste, matching, run }) {
  // The table stands before a losing draw, so it does not show the card that came.
  const drawn = !run && waste.length > 1 ? waste.slice(-1) : [];
  if (matching.ontoWaste) return [[gettext("The stock, in the order drawn"), [...drawn, ...stock]]];
  if (rules.draw === 1)
    return [
      [gettext("The waste, with its top card last"), waste],
      [gettext("The stock, in the order drawn"), stock],
    ];
  const nextPass = waste.length ? [...waste, ...stock] : [];
  return [
    [gettext("The stock, a draw at a time"), stock],
    [gettext("The next pass, a draw at a time"), nextPass],
  ];
}
