/** The guided first game. The coach follows the table, so the player may wander from the script. */

import { wantsWinnable } from "../choices.js";
import { find, onClick, onRequest, pageData, write } from "../dom.js";
import { Position, positionsOf } from "../engine/position.js";
import { gettext } from "../i18n.js";
import { start } from "../starting.js";
import { drawLooseCards } from "../table/face.js";
import { celebrate } from "../table/motion.js";
import { Table } from "../table/table.js";

/** A removal each: what to say when it can be made, and while its card is still to be drawn. */
const LESSONS = [
  { move: "6", title: gettext("Kings"), text: gettext("A King is worth 13 by itself. Tap it.") },
  { move: "7+8", title: gettext("Pairs"), text: gettext("9 and 4 make 13. Tap one, then the other.") },
  { move: "3+4", title: gettext("Free cards"), text: gettext("Nothing covers the Jack and the 2 now, so they are free. A Jack counts 11: take them.") },
  {
    move: "9+12",
    title: gettext("The stock"),
    wait: gettext("The Queen counts 12 and needs an Ace. Tap the stock to draw until one turns up."),
    text: gettext("There it is. The top card of the waste plays too: one tap on the Queen takes both."),
  },
  {
    move: "5+10",
    title: gettext("Going round again"),
    wait: gettext("The 8 needs the 5 that went by. An empty stock can be tapped to turn the waste over, so go and fetch it."),
    text: gettext("The 5 is back. Tap the 8."),
  },
  { move: "1+2", title: gettext("Your turn"), text: gettext("Three cards to go. Can you see the next pair?"), unaided: true },
  { move: "0+11", title: gettext("The peak"), wait: gettext("What does a 10 need? Find it in the stock."), text: gettext("Take the peak."), unaided: true },
];

/** @type {{rules: Rules, cards: string[]}} */
const { rules, cards } = pageData("first-game-deal");
let position = new Position(rules, cards);
const table = new Table(find("#table"), rules, (move) => show(position.play(move)), { wholePage: false });

/** @param {Position} next */
function show(next) {
  position = next;
  const index = LESSONS.findIndex(({ move }) => position.left[positionsOf(move)[0]]);
  const lesson = LESSONS[index];
  table.show(position, Boolean(lesson));
  find("#graduated").hidden = Boolean(lesson);
  if (!lesson) return graduate();
  const ready = position.allows(lesson.move);
  write("#lesson", gettext("%(number)s of %(total)s · %(title)s", { number: index + 1, total: LESSONS.length, title: lesson.title }));
  write("#coach", (!ready && lesson.wait) || lesson.text);
  table.ring(ready && !lesson.unaided ? positionsOf(lesson.move) : [], !ready && !lesson.unaided);
}

function graduate() {
  write("#lesson", gettext("Pyramid cleared"));
  write("#coach", gettext("That is the whole game. A full pyramid has seven rows, and choices to make."));
  table.ring([]);
  celebrate(find("#first-game"));
  find("#play").focus({ preventScroll: true });
}

onRequest("#play", () => start("games", { winnable: wantsWinnable() }));
onClick("#again", () => {
  show(new Position(rules, cards));
  table.board.cards[positionsOf(LESSONS[0].move)[0]].focus();
});
drawLooseCards();
show(position);
