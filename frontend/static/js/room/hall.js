/** A room whenever the viewer has no cards to play: its lobby, its standings and its podium. */

import { find, onClick, write } from "../dom.js";
import { FactFinder } from "../endings/facts.js";
import { heldNote, highlightsOf } from "../endings/story.js";
import { gettext, ngettext, sentences, titled } from "../i18n.js";
import { tick } from "../race/screens.js";
import { showHighlights } from "../table/ending.js";
import { celebrate } from "../table/motion.js";
import { announce } from "../table/narrator.js";
import { sound } from "../table/sounds.js";
import { champions, untilNext, whichRound } from "./event-words.js";
import { List, pointsText, showPodium } from "./lists.js";
import {
  allRounds,
  everyone,
  isEvent,
  isPartial,
  nameOf,
  ownSeat,
  thisRound,
} from "./standings.js";
import { headline, noteOn, timeLeft, waitingFor } from "./words.js";

/** @typedef {import("./standings.js").Round} Round */

const TURN_MS = 10_000;
const FEW = 12;

export class Hall {
  /** @type {Round | null} */
  #shown = null;
  /** Until a view is chosen, it is the one that leads. @type {boolean | null} */
  #byPoints = null;
  /** Whether this visit saw the game that is yet to get its fanfare. */
  #sawPlay = false;

  /** @param {boolean} isPersonal false on a big screen, which is for everyone @param {(name: string) => void} onChoose @param {() => void} showAgain */
  constructor(isPersonal, onChoose, showAgain) {
    this.finder = new FactFinder(showAgain);
    this.isPersonal = isPersonal;
    this.players = new List(find("#players"), onChoose);
    this.waiting = new List(find("#waiting"), onChoose);
    // Nobody need stand by a big screen: between rounds it shows each view in turn, until one is chosen.
    const turns = isPersonal
      ? 0
      : setInterval(
          () =>
            this.#shown?.phase === "finished" &&
            !leadsOverall(this.#shown) &&
            this.#view(!this.#byPoints),
          TURN_MS,
        );
    onClick("#views button", ({ id }) => {
      clearInterval(turns);
      this.#view(id === "by-points");
    });
  }

  /** @param {boolean} byPoints */
  #view(byPoints) {
    this.#byPoints = byPoints;
    if (this.#shown) this.#showPeople(this.#shown);
  }

  /** The viewer is at their table. */
  notePlay() {
    this.#sawPlay = true;
  }

  /** @param {Round} round @param {Game | undefined} own the viewer's game @param {number} now */
  show(round, own, now) {
    const { phase, room, players, winner } = round;
    const words = this.isPersonal ? headline(round, own?.status) : forEveryone(round);
    if (words.title !== find("#hall-title").textContent) announce(titled(words));
    write("#hall-title", words.title);
    write("#hall-text", words.text);
    write("#hall-round", eyebrow(round));
    write("#hall-time", phase === "racing" ? timeLeft(round, now) : untilNext(round, now));
    find("#hall-time").classList.toggle(
      "closing",
      phase === "racing" && round.reason === "cleared",
    );
    const facts =
      own &&
      this.finder.of(own.id, `${phase} ${players.some((player) => player.you && player.void)}`);
    const wait = this.isPersonal || ownSeat(round) ? waitingFor(round, now) : "";
    tick("#hall-note", sentences(heldNote(facts ?? null), wait));
    showHighlights(
      find("#hall-highlights"),
      own && facts && !leadsOverall(round)
        ? highlightsOf(own, facts).filter(({ href }) => !href)
        : [],
    );
    write(
      "#review span",
      facts?.has_losing_move ? gettext("See the move that lost it") : gettext("Review"),
    );
    if (round === this.#shown) return;
    const hasJustFinished = room.finished && this.#shown?.room.finished === false;
    if (round.code !== this.#shown?.code || hasJustFinished) this.#byPoints = null;
    this.#shown = round;

    const me = players.find(({ you }) => you);
    const isFirst = room.finished
      ? champions(round).some(({ member }) => member.you)
      : me?.seat === winner && !me.void;
    const won = this.isPersonal && isFirst;
    find("#hall").dataset.phase = phase;
    find("#hall").classList.toggle("won", won);
    find("#hall").classList.toggle("hosting", ownSeat(round)?.seat === round.host);
    find("#hall").classList.toggle("overall", leadsOverall(round));
    find("#hall").classList.toggle("over", room.finished);
    find("#locked").hidden = !room.locked || room.finished;
    find("#sheet").hidden = !(room.finished && everyone(round).some(({ you }) => you));
    const game = me?.game ?? thisRound(round)[0]?.member.game;
    find("#review").hidden = !game;
    find("#review").setAttribute("href", `/games/${game}/review`);
    this.#showPeople(round);
    if (hasJustFinished && (won || !this.isPersonal) && !this.#sawPlay) celebrate(find("#main"));
    if (this.#sawPlay && me?.place) {
      this.#sawPlay = false;
      sound(won || me.status === "won" ? "win" : "end");
      if (won) celebrate(find("#main"));
    }
  }

  /** @param {Round} round */
  #showPeople(round) {
    const inLobby = round.phase === "lobby";
    const hasViews = round.room.round > 1 || leadsOverall(round);
    const byPoints = hasViews && (this.#byPoints ?? leadsOverall(round));
    const rows = byPoints ? allRounds(round) : thisRound(round);
    // By name, since one who was given back their seat is listed already, as they played.
    const listed = new Set(rows.map(({ member }) => nameOf(member)));
    const waiting = round.waiting.filter((member) => !member.left && !listed.has(nameOf(member)));
    write("#people-title", inLobby ? seatsTaken(round) : gettext("Standings"));
    find("#views").hidden = !hasViews;
    find("#tie-break").hidden = !byPoints;
    find("#partial").hidden = !isPartial(round);
    write(
      "#partial",
      round.phase === "lobby"
        ? gettext("Some of the entrants. The event’s page lists them all.")
        : gettext("The leaders, and those nearest to you."),
    );
    find(byPoints ? "#by-points" : "#by-round").setAttribute("aria-current", "true");
    find(byPoints ? "#by-round" : "#by-points").removeAttribute("aria-current");
    find("#players").classList.toggle("many", rows.length > FEW);
    find("#waiting").classList.toggle("many", rows.length + waiting.length > FEW);
    this.players.show(round, rows, inLobby ? null : byPoints ? "all" : "round");
    find("#bench").hidden = !waiting.length || isPartial(round);
    this.waiting.show(
      round,
      waiting.map((member) => ({ member, place: null })),
    );
    const earned =
      round.phase === "finished"
        ? rows.filter(({ member }) =>
            byPoints ? member.points : member.cleared && !walkedOut(member),
          )
        : [];
    showPodium(find("#podium"), earned, ({ member }) =>
      byPoints ? pointsText(member.points) : noteOn(round, member),
    );
  }
}

/** @param {Round} round */
const leadsOverall = (round) =>
  round.room.finished || (isEvent(round) && (round.room.round > 1 || round.phase === "finished"));

/** @param {Round} round */
function eyebrow(round) {
  if (round.room.finished) return gettext("Final standings");
  if (round.phase !== "lobby") return whichRound(round);
  if (isEvent(round)) return gettext("Event");
  const count = round.players.filter(({ sits_out }) => !sits_out).length;
  return ngettext("Room of %(count)s player", "Room of %(count)s players", count);
}

/** @param {Round} round */
function seatsTaken(round) {
  const { here, members } = round.room;
  if (isEvent(round))
    return ngettext(
      "%(here)s of %(count)s entrant here",
      "%(here)s of %(count)s entrants here",
      members,
      { here },
    );
  const taken = everyone(round).filter(({ left }) => !left).length;
  return ngettext(
    "%(taken)s of %(count)s seat taken",
    "%(taken)s of %(count)s seats taken",
    round.seats,
    { taken },
  );
}

/** @param {Round["players"][number]} member */
const walkedOut = ({ left, status }) => left && status === "resigned";

/** As a visitor would read it. @param {Round} round */
function forEveryone(round) {
  const anonymous = (/** @type {Round["players"]} */ members) =>
    members.map((member) => ({ ...member, you: false }));
  return headline(
    { ...round, players: anonymous(round.players), waiting: anonymous(round.waiting) },
    undefined,
  );
}
