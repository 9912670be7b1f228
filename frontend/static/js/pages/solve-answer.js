import { bindShortcuts, element, find, onRequest, pageData, write } from "../dom.js";
import { Position } from "../engine/position.js";
import { gettext } from "../i18n.js";
import { marksOf, reasonParts, triedEverything } from "../review/reason.js";
import { share } from "../share.js";
import { stepsOf } from "../solving/steps.js";
import { Board } from "../table/board.js";
import { markCard } from "../review/marks.js";

/**
 * @type {{
 *   verdict: import("../practice/advisor.js").Verdict,
 *   moves: string[] | null,
 *   cards: string[],
 *   is_whole: boolean,
 *   reason: import("../review/reason.js").Reason | null,
 *   url: string,
 *   play: string,
 * }}
 */
const { verdict, moves, cards, is_whole, reason, url, play } = pageData("page");
const dealt = new Position(pageData("rules"), cards);
const board = new Board(find("#board"), dealt.rules);
// Whoever entered the deal knows its face-down cards.
board.peek = [...dealt.rules.slots.keys()];

/** @param {string[]} line */
function walkThrough(line) {
  const steps = stepsOf(dealt, line, is_whole);
  const last = steps.length - 1;
  const buttons = steps.slice(0, last).map(({ words }, index) => {
    const button = element("button", { type: "button" }, words);
    button.addEventListener("click", () => {
      goTo(index);
      find("#replay").scrollIntoView({ block: "nearest" });
    });
    return button;
  });
  let current = 0;

  /** @param {number} index */
  function goTo(index) {
    current = Math.max(0, Math.min(last, index));
    const { position, made, taken, words } = steps[current];
    board.show(position);
    board.highlight(taken, current < last && !taken.length);
    write("#caption", words);
    write(
      "#step-count",
      gettext("%(step)s of %(total)s", { step: Math.min(current + 1, last), total: last }),
    );
    find("#replay").classList.toggle("won", current === last);
    for (const [control, spent] of Object.entries({
      "#first": !current,
      "#previous": !current,
      "#next": current === last,
    })) {
      find(control).setAttribute("aria-disabled", String(spent));
    }
    buttons.forEach((button, at) => (button.ariaCurrent = at === current ? "step" : null));
    const list = find("#steps");
    list.scrollTop = (buttons[current] ?? buttons[last - 1]).offsetTop - list.clientHeight / 3;
    // Its hints follow this solution, from the step on show.
    find("#play").setAttribute(
      "href",
      `${play}&${new URLSearchParams({ line: line.join(" "), step: String(current && current < last ? made : 0) })}`,
    );
    // A phone may reload the page while its owner is in the other app.
    history.replaceState(
      null,
      "",
      current ? `#${current + 1}` : location.pathname + location.search,
    );
  }

  find("#steps").append(...buttons.map((button) => element("li", {}, button)));
  bindShortcuts([
    ["#first", "Home", () => goTo(0)],
    ["#previous", "ArrowLeft", () => goTo(current - 1)],
    ["#next", "ArrowRight", () => goTo(current + 1)],
  ]);
  goTo(parseInt(location.hash.slice(1)) - 1 || 0);
}

function showReason() {
  const parts = reason ? reasonParts(reason, dealt) : [triedEverything()];
  find("#reason").append(...parts.map((part) => element("p", {}, part)));
  for (const [kind, positions] of Object.entries(marksOf(reason))) {
    for (const at of positions) if (!board.cards[at].inert) markCard(board.cards[at], kind);
  }
}

onRequest("#share", (button) => share(button, { url }));
if (moves) walkThrough(moves);
else board.show(dealt);
if (verdict === "unwinnable") showReason();
