import { closeDialogs } from "../dialogs.js";
import { find, onClick, onRequest, pageData, write } from "../dom.js";
import { gettext } from "../i18n.js";
import { lookAgain, showArrival } from "../match/rated-race.js";
import { noteArrival } from "../race/arrivals.js";
import { RaceEnding } from "../race/ending.js";
import { Lobby } from "../race/lobby.js";
import { headStartWords, isMatchPoint, lengthWords, matchLine } from "../race/match.js";
import { Offers } from "../race/offers.js";
import {
  showCancelled,
  showCountdown,
  showToRacer,
  showToWatcher,
  warnToMove,
} from "../race/screens.js";
import { Series } from "../race/series.js";
import { TermsDialog } from "../race/terms-dialog.js";
import { Watching } from "../race/watching.js";
import { byNickname, raceNews, versus } from "../race/words.js";
import { start } from "../starting.js";
import { Duel } from "../table/duel.js";
import { announce } from "../table/narrator.js";
import { bindTableControls } from "../table/table.js";

const SCREENS = ["lobby", "countdown", "watching", "cancelled"];
const TOGGLES = "#ready, #join, #ending-steps button, #play-on button";
const COUNT_TICK_MS = 50;
const WAIT_TICK_MS = 250;

/** @type {{race: Race, now: string}} */
const page = pageData("page");
let race = byNickname(page.race);
const wasOpen = race.phase !== "cancelled";
let isLeaving = false;

const series = new Series(page, {
  onRace: takeRace,
  onLeave: () => {
    ending.reset();
    watching.reset();
    closeDialogs();
  },
  onTables: (tables) => watching.take(tables),
  onChange: show,
});
const { connection } = series;
// The page of a race that already had its rematch stays there, so that it can still be read.
connection.follows = !race.rematch;
connection.watches = true;
connection.warning = () =>
  series.live?.queue.game.status === "playing" && !race.reason
    ? gettext("Reconnecting… After a minute, you can lose the race.")
    : "";
const offers = new Offers(race, connection);
const lobby = new Lobby(race, connection, show);
const terms = new TermsDialog(connection);
const watching = new Watching();
const ending = new RaceEnding(connection, show, () => terms.open(race));
const duel = new Duel(find("#opponent"), race.to_clear);
const watched = new Duel(find("#racers"), race.to_clear);

function takeRace() {
  const next = byNickname(series.race);
  if (next.code === race.code) raceNews(race, next).forEach(announce);
  if (next.challenge) {
    const isHost = next.players.some((player) => player.you && player.seat === 0);
    return leaveBy(() => location.replace(`/${isHost ? "games" : "challenge"}/${next.challenge}`));
  }
  // The host has added seats, and a room has a page of its own.
  if (next.series.length > 2) return leaveBy(() => location.reload());
  if (next.code !== race.code) {
    if (race.rated && !next.rated) write("#race-kind", gettext("Unrated rematch"));
    history.replaceState(null, "", `/races/${next.code}`);
    find("[data-report]").setAttribute("href", `/report?race=${next.code}`);
    find("[data-block]").setAttribute("href", `/block?race=${next.code}`);
  }
  const newcomer = next.players[race.players.length];
  if (newcomer && !newcomer.you && next.phase === "lobby") noteArrival(newcomer.name);
  race = next;
  offers.take(race);
}

/** @param {() => void} navigate */
function leaveBy(navigate) {
  if (!isLeaving) navigate();
  isLeaving = true;
}

function currentScreen() {
  if (series.ownBan) return "cancelled";
  if (race.phase === "lobby" && race.rated) return "countdown";
  if (race.phase === "lobby" || race.phase === "cancelled") return race.phase;
  if (series.live) return "table";
  return race.phase === "countdown" ||
    series.isMovingOn ||
    race.players.some((player) => player.you)
    ? "countdown"
    : "watching";
}

function show() {
  const [screen, { live, ownBan }] = [currentScreen(), series];
  for (const id of SCREENS) find(`#${id}`).hidden = id !== screen;
  const other = race.players.find(({ you }) => !you);
  const playing = screen === "table" && watching.hasTable && other?.status === "playing" && other;
  watching.show(playing ? playing.name : "");
  find("#opponent").hidden = screen !== "table";
  find("#table").hidden = screen !== "table" || Boolean(playing);
  if (screen !== "lobby" && matchLine(race) && !race.rated) write("#race-kind", matchLine(race));
  find("[data-report]").hidden = find("[data-block]").hidden =
    race.players.length < 2 || !race.players.some((player) => player.you);
  lobby.show(race);
  find("#stop-waiting").hidden = race.phase !== "lobby";
  find("#first-move").hidden = !(
    race.rated &&
    race.phase === "countdown" &&
    race.players.some((player) => player.you)
  );
  if (screen === "countdown") countDown();
  if (screen === "cancelled") {
    showCancelled(race, ownBan);
    live?.stop();
    ending.reset();
    if (race.rated && race.reason === "no_show" && wasOpen && !ownBan) lookAgain();
    // The one who was banned is about to be told so.
    if (ownBan || race.reason !== "banned") connection.close();
  }
  showContest();
}

/** All that changes with the clock. */
function showContest() {
  const [screen, { live }] = [currentScreen(), series];
  warnToMove(race, live, connection.now());
  if (screen === "watching") showToWatcher(watched, race, connection.now());
  if (screen !== "table" || !live) return;
  const { game, position } = live.queue;
  showToRacer(duel, race, position.cleared, game.status === "playing", connection.now());
  ending.show(race, { game, position }, watching.hasTable);
}

function countDown() {
  if (race.phase === "lobby") return showArrival(race, connection.now());
  const other = race.players.find(({ you }) => !you);
  const isHeldBack = series.delayMs > 0 && !series.isMovingOn;
  const progress =
    isHeldBack &&
    race.phase === "racing" &&
    other &&
    gettext("%(name)s has cleared %(cleared)s of %(total)s.", {
      name: other.name,
      cleared: other.cleared,
      total: race.to_clear,
    });
  const note = [
    race.first_to && lengthWords(race.first_to),
    isMatchPoint(race) && gettext("Match point"),
    headStartWords(race.head_start, race.players),
  ];
  write("#count-note", progress || note.filter(Boolean).join(" · "));
  showCountdown(versus(race), series.untilStart(), isHeldBack ? Infinity : undefined);
}

// These buttons turn into their opposites, so the second half of a double click would undo the first.
addEventListener(
  "click",
  (event) =>
    event.detail > 1 &&
    event.target instanceof Element &&
    event.target.closest(TOGGLES) &&
    event.stopPropagation(),
  true,
);
setInterval(showContest, WAIT_TICK_MS);
onClick("#change-terms", () => terms.open(race));
onClick("#stop-waiting", () => connection.send({ type: "leave" }));
onRequest(
  "#new-race",
  () => start("races", { rules: race.rules, reuse: true }),
  "#cancelled-problem",
);
setInterval(() => currentScreen() === "countdown" && countDown(), COUNT_TICK_MS);
bindTableControls();
show();
connection.open();
