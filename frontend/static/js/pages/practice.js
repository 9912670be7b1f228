import { wantsWinnable } from "../choices.js";
import { closeDialogs } from "../dialogs.js";
import { bindShortcuts, find, onClick, pageData, write } from "../dom.js";
import { Position, positionsOf } from "../engine/position.js";
import { gettext, sentences } from "../i18n.js";
import { winTitle } from "../live/outcomes.js";
import { Advisor } from "../review/advisor.js";
import { hintWords, showCounts, showLight, stuckWords } from "../review/aids.js";
import { start } from "../starting.js";
import { recall, remember } from "../storage.js";
import { Ending } from "../table/ending.js";
import { announce, describeTable } from "../table/narrator.js";
import { bindTableControls, Table } from "../table/table.js";

const ASK_AFTER_MS = 150;

/**
 * A deal that someone entered has its own route for `hints`, and the address of its `solution`.
 * @type {{deal: {game?: string}, cards: string[], moves: string[], hints?: string, solution?: string}}
 */
const page = pageData("page");
/** @type {Rules} */
const rules = pageData("rules");
const advisor = new Advisor(page.deal, page.hints);
const ending = new Ending();
const table = new Table(find("#table"), rules, play);
const memory = `practice${location.search}`;

/** @type {string[]} */
const moves = [];
const positions = [new Position(rules, page.cards)];
const current = () => positions[positions.length - 1];
/** The move that the hint on show asks for. */
let hinted = "";
let askTimer = 0;

/** @param {string} move */
function add(move) {
  positions.push(current().play(move));
  moves.push(move);
}

/** @param {string} move */
function play(move) {
  // A hint that starts with draws stays up until its removal is made.
  const following = move === hinted && !positionsOf(move).length;
  add(move);
  show();
  if (following) hint();
}

/** @param {number} count how many moves to keep */
function rewind(count) {
  if (count < 0) return;
  moves.length = count;
  positions.length = count + 1;
  show();
  announce(sentences(gettext("Back at move %(move)s.", { move: count }), describeTable(current())));
}

function show() {
  const position = current();
  remember(memory, position.wonOnPass ? null : moves, "sessionStorage");
  table.show(position, !position.wonOnPass);
  advise(position.isStuck ? stuckWords(moves.length > 0) : "");
  write("#score", position.score);
  write("#moves", moves.length);
  find("#undo").setAttribute("aria-disabled", String(!moves.length));
  showCounts(position);
  const verdict = advisor.verdict(positions);
  showLight(verdict ?? "asking");
  clearTimeout(askTimer);
  if (!verdict) askTimer = setTimeout(ask, ASK_AFTER_MS);
  if (position.wonOnPass) showWin();
  else ending.hide();
}

/** The solver's advice, or `null` if it could not be had or the table has moved on. */
async function ask() {
  const position = current();
  clearTimeout(askTimer);
  const answer = await advisor.advise(position, moves).catch((/** @type {Error} */ error) => error);
  if (position !== current()) return null;
  showLight(answer instanceof Error ? "failed" : answer.verdict);
  if (!(answer instanceof Error)) return answer;
  advise(answer.message);
  return null;
}

async function hint() {
  if (current().wonOnPass || current().isStuck) return;
  const advice = await ask();
  if (advice) advise(hintWords(advice, current(), moves.length > 0), advice.line[0]);
}

/** @param {string} text @param {string} [move] to ring on the table */
function advise(text, move = "") {
  hinted = move;
  write("#advice", text);
  table.ring(move ? positionsOf(move) : [], move === "draw" || move === "recycle");
}

/** @param {boolean} shown */
function toggleCounts(shown) {
  find("#counts").hidden = !shown;
  find("#count").setAttribute("aria-expanded", String(shown));
  remember("counts", shown);
}

function showWin() {
  ending.show({
    title: winTitle(rules),
    text: gettext("That was practice, so it counts for nothing but the know-how."),
    won: true,
    figures: [[gettext("Moves"), String(moves.length)]],
    steps: [
      { label: gettext("Play a real game"), icon: "play", run: () => start("games", { rules: rules.name, winnable: wantsWinnable() }) },
      { label: gettext("Practise another"), icon: "hint", href: `/practice?${new URLSearchParams({ rules: rules.name })}` },
      wayBack(),
    ],
  });
}

function wayBack() {
  if (page.deal.game) return { label: gettext("Back to the review"), icon: "search", href: `/games/${page.deal.game}/review` };
  if (page.solution) return { label: gettext("Back to the solution"), icon: "search", href: page.solution };
  return { label: gettext("This deal again"), icon: "recycle", run: () => rewind(0) };
}

bindShortcuts([
  ["#undo", "U", () => rewind(moves.length - 1)],
  ["#hint", "H", hint],
  ["#count", "C", () => toggleCounts(find("#counts").hidden)],
]);
onClick("#restart", () => {
  closeDialogs();
  rewind(0);
});

// A reload goes on where it was; coming from a review starts at the move asked for.
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
const kept = arrival?.type === "navigate" ? null : recall(memory, "sessionStorage");
const asked = new URLSearchParams(location.search);
/** A line that a review or a solution showed from there, of which the first moves have been watched. */
const line = asked.get("line")?.split(" ") ?? [];
const watched = line.slice(0, Number(asked.get("step")));
for (const move of Array.isArray(kept) ? kept : [...page.moves, ...watched]) if (!current().wonOnPass && current().allows(move)) add(move);
advisor.adopt(positions[0].after(page.moves), line);
find("#scoreboard").hidden = false;
find("#clock").parentElement?.remove();
bindTableControls();
toggleCounts(recall("counts") === true);
show();
announce(sentences(describeTable(current()), gettext("U undoes, H gives a hint, and C shows the counts.")));
if (line.length && !kept) hint();
