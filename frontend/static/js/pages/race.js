import { find, onRequest, pageData, write } from "../dom.js";
import { gettext } from "../i18n.js";
import { Connection } from "../live/connection.js";
import { LiveTable } from "../live/live-table.js";
import { lookAgain, showArrival } from "../match/rated-race.js";
import { RaceEnding } from "../race/ending.js";
import { Lobby } from "../race/lobby.js";
import { showCancelled, showCountdown, showToWatcher } from "../race/rooms.js";
import { noteOn, raceNews } from "../race/words.js";
import { start } from "../starting.js";
import { announce } from "../table/narrator.js";
import { Progress } from "../table/progress.js";
import { sound } from "../table/sounds.js";
import { bindTableControls } from "../table/table.js";

const ROOMS = ["lobby", "countdown", "watching", "cancelled"];
const TOGGLES = "#ready, #join, #ending-steps button, #play-on button";
const COUNT_TICK_MS = 50;
const WAIT_TICK_MS = 500;
const MISSED_START_MS = 2500;
const HIDDEN_OFFER_MS = 30_000;

/** @type {{race: Race, now: string}} */
const page = pageData("page");
let race = page.race;
const wasOpen = race.phase !== "cancelled";
/** One table serves every race of a series. @type {LiveTable | null} */
let table = null;
/** The table, while it holds this race's game. @type {LiveTable | null} */
let live = null;
/** When to give up waiting for the push that starts a race, which can be lost. */
let reconnectAt = Date.now() + 4 * MISSED_START_MS;
let ownBan = "";
let hiddenTimer = 0;
let unattended = false;

const connection = new Connection(`/ws/v1/races/${race.code}`, page.now, onMessage);
// The page of a race that already had its rematch stays there, so that it can still be read.
connection.follows = !race.rematch;
connection.warning = () =>
  live?.queue.game.status === "playing" && !race.reason ? gettext("Reconnecting… After a minute, your opponent can claim the win.") : "";
const movingOn = () => connection.follows && race.rematch !== null;
const lobby = new Lobby(race, connection);
const ending = new RaceEnding(connection, show);
const opponent = new Progress(find("#opponent"), race.to_clear);
const racers = race.series.map(() => new Progress(find("#racers"), race.to_clear));

/** @param {Message} message @param {boolean} isFirst */
function onMessage(message, isFirst) {
  if (message.type === "rejected" && message.code === "banned") ownBan = message.message;
  const next = "race" in message && message.race;
  if (next && next.code !== race.code && message.type === "state") enter(next);
  if (next && next.code === race.code && (isFirst || next.version >= race.version)) takeRace(next);
  if (!live && !movingOn() && message.type === "state" && message.game) {
    table?.restart(message.game);
    live = table ??= new LiveTable(pageData("rules"), message.game, connection, show);
    if (message.game.status === "playing" && !message.game.moves.length) sound("go");
  }
  if (live) live.receive(message, isFirst);
  else show();
}

/** @param {Race} next */
function takeRace(next) {
  raceNews(race, next).forEach(announce);
  if (next.challenge) {
    const isHost = next.players.some((player) => player.you && player.seat === 0);
    return location.replace(`/${isHost ? "games" : "challenge"}/${next.challenge}`);
  }
  if (connection.follows && next.rematch) leaveFor(next.rematch);
  race = next;
  document.dispatchEvent(new CustomEvent("race", { detail: race }));
  if (unattended && document.hidden) withdrawOffers();
}

/** The socket is about to play in another race, so nothing more of this one may be sent. @param {string} code */
function leaveFor(code) {
  connection.moveTo(`/ws/v1/races/${code}`);
  reconnectAt = Date.now() + MISSED_START_MS;
  live?.stop();
  live = null;
  ending.reset();
  write("#count", "");
}

/** @param {Race} next */
function enter(next) {
  leaveFor(next.code);
  if (race.rated && !next.rated) write("#race-kind", gettext("Unrated rematch"));
  race = next;
  history.replaceState(null, "", `/races/${race.code}`);
  find("[data-report]").setAttribute("href", `/report?race=${race.code}`);
  write("#commitment code", race.commitment);
  write("#commitment-start", race.commitment.slice(0, 8));
}

function currentRoom() {
  if (ownBan) return "cancelled";
  if (race.phase === "lobby" && race.rated) return "countdown";
  if (race.phase === "lobby" || race.phase === "cancelled") return race.phase;
  if (live) return "table";
  return race.phase === "countdown" || movingOn() || race.players.some((player) => player.you) ? "countdown" : "watching";
}

function show() {
  const room = currentRoom();
  for (const id of ROOMS) find(`#${id}`).hidden = id !== room;
  find("#table").hidden = find("#opponent").hidden = room !== "table";
  find("[data-report]").hidden = race.players.length < 2 || !race.players.some((player) => player.you);
  lobby.show(race);
  find("#stop-waiting").hidden = race.phase !== "lobby";
  if (room === "countdown") countDown();
  if (room === "watching") showToWatcher(race, racers);
  if (room === "cancelled") {
    showCancelled(race, ownBan);
    live?.stop();
    ending.reset();
    if (race.rated && wasOpen && !ownBan) lookAgain();
    // The one who was banned is about to be told so.
    if (ownBan || race.reason !== "banned") connection.close();
  }
  if (room === "table" && live) {
    const other = race.players.find((player) => !player.you);
    if (other) opponent.show({ ...other, note: noteOn(other) });
    ending.show(race, live.queue);
  }
}

function countDown() {
  if (race.phase === "lobby") return showArrival(race, connection.now());
  const left = Date.parse(race.starts_at ?? "") - connection.now();
  showCountdown(race, left);
  if (left < -MISSED_START_MS && Date.now() > reconnectAt) {
    reconnectAt = Date.now() + 4 * MISSED_START_MS;
    connection.reconnect();
  }
}

/** A tab that nobody is looking at must not start a race. */
function withdrawOffers() {
  unattended = true;
  for (const type of ["ready", "rematch"]) connection.forget(type);
  const me = race.players.find((player) => player.you);
  if (me?.ready && race.phase === "lobby" && !race.rated) connection.send({ type: "ready", ready: false });
  if (me?.wants_rematch && !race.rematch) connection.send({ type: "rematch", wanted: false });
}

// These buttons turn into their opposites, so the second half of a double click would undo the first.
addEventListener("click", (event) => event.detail > 1 && event.target instanceof Element && event.target.closest(TOGGLES) && event.stopPropagation(), true);
document.addEventListener("visibilitychange", () => {
  clearTimeout(hiddenTimer);
  unattended = false;
  if (document.hidden) hiddenTimer = setTimeout(withdrawOffers, HIDDEN_OFFER_MS);
});
setInterval(() => live && currentRoom() === "table" && ending.show(race, live.queue), WAIT_TICK_MS);
onRequest("#new-race", () => start("races", { rules: race.rules, reuse: true }), "#cancelled-problem");
setInterval(() => currentRoom() === "countdown" && countDown(), COUNT_TICK_MS);
bindTableControls();
show();
connection.open();
