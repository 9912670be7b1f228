/** Speaks to screen readers, and puts moves and positions into words for them. */

import { element } from "../dom.js";
import { positionsOf } from "../engine/position.js";
import { gettext, ngettext, sentences } from "../i18n.js";
import { cardName } from "./face.js";
import { afterPaint } from "./frames.js";
import { passName } from "./piles.js";

const LINES_KEPT = 8;
const log = document.body.appendChild(
  element("div", { id: "announcer", class: "visually-hidden", role: "log", "aria-live": "polite" }),
);

/** @param {string | (() => string | null)} words a function, to keep finding them out of a tap's frame */
export function announce(words) {
  afterPaint(() => {
    const text = typeof words === "string" ? words : words();
    if (text) log.append(element("p", {}, text));
    if (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
  });
}

/** @param {Position} before @param {string} move @param {Position} after */
export function describeMove(before, move, after) {
  if (move === "draw")
    return ngettext(
      "Drew, %(count)s left in the stock.",
      "Drew, %(count)s left in the stock.",
      after.stock.length,
    );
  if (move === "recycle")
    return gettext("Recycled the waste. %(pass)s.", { pass: passName(after) });
  const [card, partner] = positionsOf(move).map((at) => cardName(after.cards[at]));
  const removed = partner
    ? gettext("Removed %(card)s and %(partner)s.", { card, partner })
    : gettext("Removed %(card)s.", { card });
  return sentences(
    after.matching.ontoWaste ? gettext("Played %(card)s.", { card }) : removed,
    after.run > 1 && gettext("Run of %(count)s.", { count: after.run }),
    describeFreed(
      after,
      after.free.filter((at) => !before.free.includes(at)),
    ),
    ngettext("%(count)s to clear.", "%(count)s to clear.", after.rules.to_clear - after.cleared),
  );
}

/** Those of the cards whose faces have come. @param {Position} position @param {number[]} freed */
export function describeFreed(position, freed) {
  const cards = names(
    position,
    freed.filter((at) => position.cards[at]),
  );
  return cards && gettext("Now free: %(cards)s.", { cards });
}

/** The piles' playable cards, or `null` while a face is still on its way. @param {Position} position */
export function describePiles(position) {
  const tops = position.matching.ontoWaste
    ? position.waste.slice(-1)
    : position.playable.filter((at) => at >= position.rules.slots.length);
  if (tops.some((at) => !position.cards[at])) return null;
  if (tops.length > 2)
    return gettext("Stock: %(card)s.", {
      card: names(
        position,
        tops.toSorted((a, b) => position.rank(a) - position.rank(b)),
      ),
    });
  return sentences(
    ...tops.map((at) => {
      const card = cardName(position.cards[at]);
      return at < position.cursor
        ? gettext("Waste: %(card)s.", { card })
        : gettext("Stock: %(card)s.", { card });
    }),
  );
}

/** @param {Position} position */
export function describeTable(position) {
  const cards = names(position, position.free);
  return sentences(
    cards ? gettext("Free: %(cards)s.", { cards }) : gettext("Free: nothing."),
    describePiles(position),
  );
}

/** @param {Position} position @param {number[]} positions */
function names(position, positions) {
  return positions.map((at) => cardName(position.cards[at])).join(", ");
}
