import { post } from "../api.js";
import { openDialog } from "../dialogs.js";
import { bindShortcuts, find, onClick, pageData, whileBusy, write } from "../dom.js";
import { positionsOf } from "../engine/position.js";
import { gettext } from "../i18n.js";
import { Attempt } from "../puzzles/attempt.js";
import { mark, say, showFigures } from "../puzzles/coach.js";
import { failed, figures, noMistakes, solved, unjudged, whilePlaying } from "../puzzles/words.js";
import { share } from "../share.js";
import { celebrate, deal } from "../table/motion.js";
import { announce, describeMove, describeTable } from "../table/narrator.js";
import { sound } from "../table/sounds.js";
import { SpreadPosition } from "../table/spread.js";
import { bindTableControls, Table } from "../table/table.js";

/**
 * @typedef {import("../puzzles/attempt.js").Puzzle} Puzzle
 * @typedef {import("../puzzles/attempt.js").Verdict} Verdict
 */

const STEP_MS = { finish: 170, solution: 850 };

/** @type {{mode: import("../puzzles/attempt.js").Mode, player: Puzzle["player"], puzzle: Puzzle | null, waiting: number, ban: string | null}} */
const page = pageData("page");
/** @type {Rules} */
const rules = pageData("rules");
const table = new Table(find("#table"), rules, play, { spread: true });
const { board } = table;

/** @type {Attempt} */
let attempt;
/** The verdict on all the moves made, if it has come. @type {Verdict | null} */
let verdict = null;
/** Whatever is being played out on the table. */
let showing = Promise.resolve();
let showingNumber = 0;

async function next() {
  if (page.mode === "mistakes" && !page.player.mistakes)
    return showNothing(noMistakes(page.waiting), ["to-play", "to-rated"]);
  begin(await post("/api/v1/puzzles", { mode: page.mode }));
  history.replaceState(null, "", find(".modes [aria-current]").getAttribute("href"));
}

/** @param {import("../puzzles/words.js").Words} words @param {string[]} buttons */
function showNothing(words, buttons) {
  find("#main").classList.add("no-puzzle");
  say(words, buttons);
}

/** @param {Puzzle} puzzle @param {boolean} [isRetry] */
function begin(puzzle, isRetry = (puzzle.attempt?.status ?? "playing") !== "playing") {
  attempt = new Attempt(puzzle, rules, isRetry, {
    onVerdict,
    onOverdue: () => say(unjudged(), []),
    onTrouble: (text) => write("#problem", text),
  });
  showingNumber++;
  verdict = isRetry || attempt.resume() ? null : puzzle.attempt;
  if (!isRetry) page.player = puzzle.player;
  showFigures(figures(page.mode, page.player));
  find("#main").classList.remove("no-puzzle", "solved");
  find("#share").hidden = !puzzle.url;
  find("#review").hidden = !puzzle.game;
  find("#review").setAttribute("href", `/games/${puzzle.game}/review`);
  write("#next span", gettext("Next puzzle"));
  mark(board);
  table.clear();
  board.layOut(SpreadPosition.of(attempt.start));
  showTable();
  deal(board.cards.filter((card) => !card.inert));
  showPlaying();
  announce(describeTable(SpreadPosition.of(attempt.position)));
}

function showTable() {
  table.show(SpreadPosition.of(attempt.position), !attempt.position.wonOnPass);
}

function showPlaying() {
  say(whilePlaying(attempt, verdict), [verdict?.finish ? "finish" : "give-up"]);
}

/** @param {string} removal */
function play(removal) {
  verdict = null;
  attempt.take(removal);
  showTable();
}

/** @param {Verdict} judged */
async function onVerdict(judged) {
  await showing;
  verdict = judged;
  if (judged.status === "playing") return showPlaying();
  page.player = judged.player ?? page.player;
  showFigures(figures(page.mode, page.player, judged.rating_change));
  const position = showEnding(judged);
  const isLast = page.mode === "mistakes" && !page.player.mistakes;
  const onward = isLast ? ["to-play", "to-rated"] : ["next"];
  if (page.mode === "streak" && !page.player.streak) write("#next span", gettext("New streak"));
  if (judged.status === "solved") {
    say(solved(attempt, judged), onward);
    find("#main").classList.add("solved");
    sound("win");
    celebrate(find("#main"));
    find(`#${onward[0]}`).focus({ preventScroll: true });
  } else {
    say(
      failed(judged, position),
      page.mode === "streak"
        ? ["next", "retry", "solution"]
        : ["retry", "solution", ...onward.slice(0, 1)],
    );
    sound("end");
    find("#coach-title").focus({ preventScroll: true });
  }
}

/** The table as the server saw it end, which another tab may have decided. @param {Verdict} judged */
function showEnding(judged) {
  const position = SpreadPosition.of(
    attempt.start.after(judged.losing_move ? judged.moves.slice(0, -1) : judged.moves),
  );
  table.show(position, false);
  mark(board, judged);
  return position;
}

/**
 * Take a line's removals one by one, until something else takes the table.
 * @param {Position} from @param {string[]} removals @param {number} stepMs @param {boolean} isLesson
 * @returns {Promise<boolean>} whether it got to the end
 */
async function playOut(from, removals, stepMs, isLesson) {
  const number = ++showingNumber;
  let position = SpreadPosition.of(from);
  table.show(position, false);
  for (const removal of removals) {
    if (isLesson) table.ring(positionsOf(removal));
    await new Promise((resolve) => setTimeout(resolve, stepMs));
    table.ring([]);
    if (number !== showingNumber) return false;
    if (isLesson) announce(describeMove(position, removal, position.play(removal)));
    position = position.play(removal);
    table.show(position, false);
    sound("removal");
  }
  await new Promise((resolve) => setTimeout(resolve, stepMs));
  return number === showingNumber;
}

/** @param {string[]} line */
const removalsOf = (line) => line.filter((move) => positionsOf(move).length);

function finish() {
  if (!verdict?.finish) return;
  const [from, removals] = [attempt.position, removalsOf(verdict.finish)];
  verdict = null;
  showing = playOut(from, removals, STEP_MS.finish, false).then(() => {});
  attempt.take(...removals);
}

async function showSolution() {
  const judged = verdict;
  if (!judged?.line) return;
  const from = showEnding(judged);
  mark(board);
  if (await playOut(from, removalsOf(judged.line), STEP_MS.solution, true)) showEnding(judged);
}

/** A key does what its button does, while that is offered. @param {string} selector @param {string} key @param {(button: HTMLElement) => unknown} action */
function bind(selector, key, action) {
  bindShortcuts([
    [selector, key, () => find(selector).hidden || whileBusy(find(selector), action, "#problem")],
  ]);
}

bind("#next", "N", next);
bind("#finish", "F", finish);
bind("#retry", "U", () => begin(attempt.puzzle, true));
bind("#solution", "S", () => void showSolution());
onClick("#give-up", () => (attempt.isRetry ? attempt.giveUp() : openDialog("answer")));
onClick("[data-give-up]", () => attempt.giveUp());
onClick("#share", (button) =>
  share(button, {
    text: gettext("Can you clear this pyramid? A tempting pair loses."),
    url: attempt.puzzle.url ?? "",
  }),
);
addEventListener("online", () => attempt?.resend());
bindTableControls();
showFigures(figures(page.mode, page.player));

if (page.ban) showNothing({ title: gettext("No puzzle just now"), text: page.ban }, []);
else if (page.puzzle) begin(page.puzzle);
else {
  await next().catch((/** @type {Error} */ error) => {
    write("#next span", gettext("Ask again"));
    showNothing({ title: gettext("No puzzle just now"), text: error.message }, ["next"]);
  });
}
