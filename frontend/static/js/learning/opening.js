/** The worked opening, a step at a time beside its table. */

import { find, onClick, write } from "../dom.js";
import { Position } from "../engine/position.js";
import { gettext } from "../i18n.js";
import { Board } from "../table/board.js";

/**
 * @typedef {{title: string, text: string, ringed: number[], moves: string[]}} Step
 * @param {{rules: Rules, cards: string[], steps: Step[]}} opening
 */
export function stepThroughOpening({ rules, cards, steps }) {
  const board = new Board(find("#opening-table"), rules);
  let shown = 0;

  /** @param {number} index */
  function show(index) {
    if (!steps[index]) return;
    shown = index;
    const { title, text, ringed } = steps[index];
    board.show(
      new Position(rules, cards).after(steps.slice(0, index).flatMap(({ moves }) => moves)),
    );
    board.highlight(ringed);
    write(
      "#step",
      gettext("%(number)s of %(total)s · %(title)s", {
        number: index + 1,
        total: steps.length,
        title,
      }),
    );
    write("#step-text", text);
    // Not `disabled`, which would drop the keyboard's focus.
    find("#step-back").ariaDisabled = String(index === 0);
    find("#step-on").ariaDisabled = String(index === steps.length - 1);
  }

  onClick("#step-back", () => show(shown - 1));
  onClick("#step-on", () => show(shown + 1));
  show(0);
}
