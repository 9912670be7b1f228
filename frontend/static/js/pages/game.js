import { find, onClick, onRequest, pageData, write } from "../dom.js";
import { gettext, ngettext, sentences, titled } from "../i18n.js";
import { Connection } from "../live/connection.js";
import { LiveTable } from "../live/live-table.js";
import { gameFigures, gameSteps, gameWords, parTotal } from "../live/outcomes.js";
import { raceAnyone, RatingChange } from "../match/rating.js";
import { ordinal } from "../ordinal.js";
import { comparison, Ghost } from "../review/ghost.js";
import { copy } from "../share.js";
import { Ending } from "../table/ending.js";
import { bindTableControls } from "../table/table.js";

/** @type {{game: Game, mine: boolean, try_number: number, is_replay: boolean, origin: string, now: string}} */
const page = pageData("page");
/** @type {number[] | null} */
const parScores = pageData("par-scores");
/** Whether Race anyone gave this game. @type {boolean} */
const isFromQueue = page.mine && (page.game.recording || Boolean(pageData("timed") && page.game.pace));
const wasPlaying = page.game.status === "playing";

const ending = new Ending();
const connection = new Connection(`/ws/v1/games/${page.game.id}`, page.now, (message, isFirst) => live.receive(message, isFirst));
const live = new LiveTable(pageData("rules"), page.game, connection, show);
const toClear = live.queue.rules.to_clear;
const ghost = page.game.pace || page.game.challenge || page.game.recording ? new Ghost(find("#opponent"), page.game.id, toClear, () => live.elapsed(), show) : null;
const rating = new RatingChange(show);

function show() {
  const { game, position } = live.queue;
  const playing = game.status === "playing";
  const par = parScores && parTotal(parScores, wasPlaying && !page.is_replay ? game : null);
  if (par !== null) write("#par-total", par);
  find("#par-cleared").hidden = !(playing && position.rules.scoring === "par" && position.wonOnPass);
  if (playing) return;
  connection.close();
  ghost?.end();
  const figures = gameFigures(game);
  // The comparison comes from the server, so by then the rating is there too.
  const change = isFromQueue && game.recording && ghost?.record?.outcome ? rating.figures(game.id) : [];
  // It takes the score's place, since a phone has no room for both.
  if (change.length) figures.splice(0, 2, ...change, figures[0]);
  if (par !== null) figures.push([gettext("Last six"), String(par)]);
  // The comparison is a request away. Its sound is the one that is played.
  const isFinal = !ghost || Boolean(ghost.record?.outcome);
  ending.show({ ...headline(game, position), figures, steps: steps(game) }, wasPlaying && isFinal);
}

/** Against the computer or another player, who won comes before how the game went. @param {Game} game @param {Position} position */
function headline(game, position) {
  const alone = { ...gameWords(game, position, page.mine), won: game.status === "won" };
  const record = ghost?.record;
  if (!ghost) return alone;
  if (!record?.outcome) return { title: gettext("Who won?"), text: gettext("Comparing the two games…"), won: false };
  const contest = comparison(record, page.mine ? null : game.player, toClear, page.try_number);
  if (game.recording && page.mine) return { ...againstRecording(game, record, contest.text), won: record.outcome === "won" };
  if (record.you && page.mine) return { ...alone, note: titled(contest) };
  return { ...contest, text: sentences(contest.text, placeAmongAnswers(record)), won: record.outcome === "won", note: game.status === "won" ? "" : titled(alone) };
}

/** @param {Game} game @param {import("../review/ghost.js").GhostRecord} record @param {string} margin */
function againstRecording({ status }, { outcome, name }, margin) {
  const titles = { won: gettext("You beat the recording"), lost: gettext("The recording beat you"), drawn: gettext("A dead heat") };
  const left = outcome === "lost" && { resigned: gettext("You gave up."), expired: gettext("The ten minutes ran out.") }[String(status)];
  return { title: titles[outcome ?? "drawn"], text: sentences(left || margin, name && gettext("It was a game that %(name)s played earlier.", { name })) };
}

/** @param {import("../review/ghost.js").GhostRecord & {place?: {number: number, of: number} | null}} record */
function placeAmongAnswers({ place }) {
  if (!place) return "";
  if (place.of === 1) return gettext("You are the first to answer.");
  return ngettext("You are %(place)s of %(count)s who answered.", "You are %(place)s of %(count)s who answered.", place.of, { place: ordinal(place.number) });
}

/** @param {Game} game */
function steps(game) {
  const { newGame, again, theirDeal, review, challenge, shuffle, board } = gameSteps(game, page.origin);
  if (!page.mine) return [review, theirDeal, newGame, shuffle];
  if (isFromQueue) return [raceAnyone, review, again, challenge, shuffle];
  const fellShort = ghost?.record?.outcome === "lost" && !ghost.record.you;
  if (game.challenge && fellShort) return [again, review, newGame, challenge, shuffle];
  if (!game.daily) return [newGame, review, again, challenge, shuffle];
  return [...(game.status === "won" ? [board, again] : [again, board]), review, challenge, newGame, shuffle];
}

onRequest("#new-game", gameSteps(page.game, page.origin).newGame.run, "#menu-problem");
onClick("#copy-invite", (button) => copy(button, button.dataset.link ?? ""));
bindTableControls();
if (wasPlaying) connection.open();
show();
