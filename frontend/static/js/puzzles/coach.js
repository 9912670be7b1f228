/** The panel beside a puzzle, and the marks that it draws on the cards. */

import { element, find, write } from "../dom.js";
import { positionsOf } from "../engine/position.js";
import { gettext, titled } from "../i18n.js";
import { announce } from "../table/narrator.js";
import { markCard } from "../review/marks.js";

/** The marks that matter most are named, so that colour is never the only sign. @type {Record<string, string>} */
const MARK_NAMES = {
  played: gettext("Played"),
  better: gettext("Better"),
  blocked: gettext("Blocked"),
};

/** @param {import("./words.js").Words} words @param {string[]} buttons the ids of those to offer, the main one first */
export function say(words, buttons) {
  const hadFocus = document.activeElement?.closest(".coach-steps");
  if (words.title !== find("#coach-title").textContent) announce(titled(words));
  find("#coach").dataset.tone = words.tone ?? "";
  write("#coach-title", words.title);
  write("#coach-text", words.text);
  find("#badges").replaceChildren(
    ...(words.badges ?? []).map((text) => element("span", { class: "badge" }, text)),
  );
  for (const button of find(".coach-steps").children) {
    button.toggleAttribute("hidden", !buttons.includes(button.id));
    button.classList.toggle("primary", button.id === buttons[0] && !button.matches(".quiet"));
  }
  if (hadFocus && !document.activeElement?.matches(".coach-steps > :not([hidden])"))
    find("#coach-title").focus({ preventScroll: true });
}

/** @param {[string, string][]} figures each with its name */
export function showFigures(figures) {
  find("#scoreboard").hidden = false;
  find("#scoreboard").replaceChildren(
    ...figures.map(([name, value]) =>
      element("div", {}, element("dt", {}, name), element("dd", {}, value)),
    ),
  );
}

/** Draw why a move lost and what to take instead, or with no verdict rub that out. @param {Board} board @param {import("./attempt.js").Verdict} [verdict] */
export function mark(board, verdict) {
  const { losing_move, better_move, reason } = verdict ?? {};
  const marks = Object.entries({
    better: better_move ? positionsOf(better_move) : [],
    played: losing_move ? positionsOf(losing_move) : [],
    blocked: reason?.cards ?? [],
    partner: reason?.partners ?? [],
  });
  board.cards.forEach((card, at) => {
    const [kind = ""] = marks.find(([, positions]) => positions.includes(at)) ?? [];
    markCard(card, kind);
    const name = kind === "better" && !losing_move ? gettext("Take") : MARK_NAMES[kind];
    card.style.setProperty("--name", name ? JSON.stringify(name) : "");
  });
}
