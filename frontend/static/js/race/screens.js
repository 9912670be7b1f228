/** What a race's page shows in place of the table. */

import { element, find, write } from "../dom.js";
import { gettext, ngettext, titled } from "../i18n.js";
import { whyOff } from "../match/rated-race.js";
import { announce } from "../table/narrator.js";
import { sound } from "../table/sounds.js";
import { matchLine, matchResult } from "./match.js";
import { warningToMove } from "./waiting.js";
import { noteOn, raceResult, whyCancelled } from "./words.js";

/** @typedef {import("../table/duel.js").Duel} Duel */

const COUNT_FROM = 3;

/** @param {string} caption @param {number} msLeft @param {number} [most] seconds to count from */
export function showCountdown(caption, msLeft, most = COUNT_FROM) {
  const seconds = Math.min(most, Math.ceil(msLeft / 1000));
  const count = msLeft > 0 ? String(seconds) : "";
  write("#versus", caption);
  if (!count || count === find("#count").textContent) return;
  find("#count").replaceChildren(element("span", {}, count));
  if (seconds > COUNT_FROM) return;
  announce(count);
  sound("tick");
}

/** @param {Duel} duel @param {Race} race @param {number} cleared by this player, who may be ahead of the race's news @param {boolean} playing @param {number} now */
export function showToRacer(duel, race, cleared, playing, now) {
  const [me, other] = [true, false].map((isOwn) => race.players.find(({ you }) => you === isOwn));
  if (!me || !other) return;
  const winner = race.players.find(({ seat, void: isVoid }) => seat === race.winner && !isVoid);
  duel.show({
    own: { name: gettext("You"), cleared },
    rival: { ...other, note: noteOn(other) || (other.rating ? String(other.rating.value) : "") },
    msLeft: race.reason ? NaN : Date.parse(race.ends_at ?? "") - now,
    status: raceResult(race)?.title,
    result: winner && (winner.you ? "won" : "lost"),
    quiet: !playing,
  });
}

/** @param {Duel} duel @param {Race} race @param {number} now */
export function showToWatcher(duel, race, now) {
  const words = raceResult(race) ?? {
    title: gettext("The race is on"),
    text: gettext("One deal, ten minutes. First to clear it wins."),
  };
  if (find("#watching-text").textContent !== words.text) announce(titled(words));
  write("#watching-title", matchResult(race) ?? words.title);
  write("#watched-match", matchLine(race) && `· ${matchLine(race)}`);
  write("#watching-text", words.text);
  const [own, rival] = race.players.map((player) => ({ ...player, note: noteOn(player) }));
  const gap = Math.abs(own.cleared - rival.cleared);
  const lead = gap
    ? ngettext("%(name)s leads by %(count)s", "%(name)s leads by %(count)s", gap, {
        name: (own.cleared > rival.cleared ? own : rival).name,
      })
    : "";
  duel.show({
    own,
    rival,
    status: race.reason ? words.title : lead,
    msLeft: race.reason ? NaN : Date.parse(race.ends_at ?? "") - now,
    quiet: true,
  });
  find("#watch-rematch").hidden = !race.rematch;
  find("#watch-rematch").setAttribute("href", `/races/${race.rematch}`);
}

/** @param {Race} race @param {string} ownBan what this player was told of their ban, if they have one */
export function showCancelled(race, ownBan) {
  const why = race.rated && race.reason === "no_show" ? whyOff(race) : whyCancelled(race);
  const [title, text] = [
    ownBan ? gettext("You are out of this race") : gettext("This race is off"),
    ownBan || why,
  ];
  if (find("#cancelled-text").textContent !== text) announce(titled({ title, text }));
  write("#cancelled-title", title);
  write("#cancelled-text", text);
  find("#new-race").hidden = Boolean(ownBan) || race.rated;
  find("#race-anyone").hidden = Boolean(ownBan) || !race.rated;
}

/** @param {Race} race @param {import("../live/live-table.js").LiveTable | null} live @param {number} now */
export function warnToMove(race, live, now) {
  const isPlaying = live?.queue.game.status === "playing" && race.phase === "racing";
  const text = isPlaying ? warningToMove(race, live.queue.moves.length, now) : "";
  if (text && !find("#move-soon").textContent) sound("arrival");
  tick("#move-soon", text);
}

/** Write a status, which a screen reader hears unless only its clock has changed. @param {string} selector @param {string} text */
export function tick(selector, text) {
  const [status, clock] = [find(selector), /\d+:\d\d/g];
  const before = status.textContent ?? "";
  if (before !== text)
    status.setAttribute(
      "aria-live",
      before.replace(clock, "") === text.replace(clock, "") ? "off" : "polite",
    );
  write(selector, text);
}
