import { closeDialogs } from "../dialogs.js";
import { find, onClick, onRequest, pageData } from "../dom.js";
import { gettext, ngettext, sentences } from "../i18n.js";
import { tell } from "../live/trouble.js";
import { noteArrival } from "../race/arrivals.js";
import { showCancelled, showCountdown, warnToMove } from "../race/screens.js";
import { Series } from "../race/series.js";
import { Corner } from "../room/corner.js";
import { event } from "../room/event-words.js";
import { Hall } from "../room/hall.js";
import { Hosting } from "../room/hosting.js";
import { Reactions } from "../room/reactions.js";
import { Seating } from "../room/seating.js";
import { everyone, isPartial, nameOf, ownSeat } from "../room/standings.js";
import { firstClear, timeLeft } from "../room/words.js";
import { bindSharing } from "../share.js";
import { start } from "../starting.js";
import { announce } from "../table/narrator.js";
import { sound } from "../table/sounds.js";
import { bindTableControls } from "../table/table.js";

/** @typedef {import("../room/standings.js").Round} Round */

const SCREENS = ["hall", "countdown", "cancelled", "removed"];
const COUNT_TICK_MS = 50;
const CLOCK_TICK_MS = 250;

/** @type {{race: Round, now: string, invite: string, big_screen: boolean}} */
const page = pageData("page");
const series = new Series(page, { onRace: takeRound, onLeave: closeDialogs, onChange: show });
const { connection } = series;
const seating = new Seating(series, show);
const hosting = new Hosting(series);
const hall = new Hall(!page.big_screen, (name) => hosting.choose(name), show);
const corner = new Corner(page.race.to_clear);
const reactions = new Reactions(connection);
let shownScreen = "";

/** @param {Round} before @param {Message & {reactions?: {seat: number, reaction: string}[]}} message */
function takeRound(before, message) {
  const round = series.race;
  const isPlaying = currentScreen() === "table";
  // Signing up changes a player's name, but not their nickname.
  const known = new Set(
    everyone(before).flatMap((member) => (member.left ? [] : [member.name, nameOf(member)])),
  );
  const newcomer = everyone(round).findLast(
    (member) =>
      !member.you && !member.left && !known.has(member.name) && !known.has(nameOf(member)),
  );
  if (newcomer && !isPlaying && !isPartial(round)) {
    noteArrival(nameOf(newcomer));
    announce(gettext("%(name)s has joined.", { name: nameOf(newcomer) }));
  }
  const [me, was] = [ownSeat(round), ownSeat(before)];
  if (round.host !== before.host && me?.seat === round.host)
    announce(
      round.room.absent_host === null
        ? gettext("You are now the host.")
        : gettext("While the host is away, you can only start rounds."),
    );
  if (me && was?.nickname && !me.nickname && !seating.hasJustSaved)
    tell(gettext("A moderator removed your nickname."));
  if (isPlaying && round.ends_at !== before.ends_at) {
    sound("tick");
    announce(sentences(firstClear(round), timeLeft(round, connection.now())));
  }
  reactions.hear(round, message.reactions ?? []);
}

function currentScreen() {
  const { race, live, ownBan, isMovingOn } = series;
  if (ownBan || (race.phase === "cancelled" && !isMovingOn)) return "cancelled";
  if (race.room.removed) return "removed";
  if (live) return live.queue.game.status === "playing" ? "table" : "hall";
  const awaitsCards =
    series.showsCards && race.players.some(({ you, status }) => you && status === "playing");
  return race.phase === "countdown" || isMovingOn || awaitsCards ? "countdown" : "hall";
}

function show() {
  const [screen, now, { race, live, ownBan }] = [currentScreen(), connection.now(), series];
  for (const id of SCREENS) find(`#${id}`).hidden = id !== screen;
  find("#table").hidden = find("#opponent").hidden = find("#leaders").hidden = screen !== "table";
  seating.show(race, now);
  hosting.show(race, now);
  warnToMove(race, live, now);
  if (screen === "countdown") countDown();
  if (screen === "hall") hall.show(race, live?.queue.game, now);
  if (screen === "table" && live) {
    // A clear, or the host, moves the deadline.
    live.queue.game.ends_at = race.ends_at;
    corner.show(race, live.queue.position.cleared, now);
    hall.notePlay();
  }
  if (screen === "cancelled") {
    showCancelled(race, ownBan);
    live?.stop();
    connection.close();
    // Its own page says why, and when it has moved to.
    if (event && !ownBan && shownScreen !== screen) location.replace(event.path);
  }
  if (screen !== shownScreen && shownScreen) closeDialogs();
  if (screen === "hall" && shownScreen === "table") find("#hall-title").focus();
  shownScreen = screen;
}

function countDown() {
  const { room, rematch } = series.race;
  const words = ngettext(
    "Round %(round)s: %(count)s player",
    "Round %(round)s: %(count)s players",
    room.dealt,
    { round: room.round },
  );
  showCountdown(rematch ? "" : words, series.untilStart());
}

series.showsCards = !page.big_screen;
connection.follows = true;
connection.warning = () =>
  currentScreen() === "table"
    ? gettext("Reconnecting… After a minute, you are out of this round.")
    : "";
// The first round's address lasts, and is the one to copy from the address bar.
history.replaceState(null, "", `/races/${page.race.room.code}${page.big_screen ? "?screen" : ""}`);
onClick("#invite-link", (input) => /** @type {HTMLInputElement} */ (input).select());
bindSharing("#copy-link", "#share-link", {
  text: gettext("Race us at solitaire"),
  url: page.invite,
});
onRequest(
  "#new-race",
  () => start("races", { rules: series.race.rules, seats: series.race.seats, reuse: true }),
  "#cancelled-problem",
);
setInterval(() => currentScreen() === "countdown" && countDown(), COUNT_TICK_MS);
setInterval(() => currentScreen() === "cancelled" || show(), CLOCK_TICK_MS);
bindTableControls();
show();
connection.open();
