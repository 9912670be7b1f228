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
import { List, pointsText, showPodium } from "./lists.js";
import { allRounds, everyone, nameOf, ownSeat, thisRound } from "./standings.js";
import { headline, noteOn, timeLeft, waitingFor } from "./words.js";

/** @typedef {import("./standings.js").Round} Round */

const TURN_MS = 10_000;
const FEW = 12;

export class Hall {
  /** @type {Round | null} */
  #shown = null;
  #byPoints = false;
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
          () => this.#shown?.phase === "finished" && this.#view(!this.#byPoints),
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
    write(
      "#hall-round",
      phase === "lobby"
        ? ngettext(
            "Room of %(count)s player",
            "Room of %(count)s players",
            players.filter(({ sits_out }) => !sits_out).length,
          )
        : gettext("Round %(round)s", { round: room.round }),
    );
    write("#hall-time", phase === "racing" ? timeLeft(round, now) : "");
    find("#hall-time").classList.toggle("closing", round.reason === "cleared");
    const facts =
      own &&
      this.finder.of(own.id, `${phase} ${players.some((player) => player.you && player.void)}`);
    const wait = this.isPersonal || ownSeat(round) ? waitingFor(round, now) : "";
    tick("#hall-note", sentences(heldNote(facts ?? null), wait));
    showHighlights(
      find("#hall-highlights"),
      own && facts ? highlightsOf(own, facts).filter(({ href }) => !href) : [],
    );
    write(
      "#review span",
      facts?.has_losing_move ? gettext("See the move that lost it") : gettext("Review"),
    );
    if (round === this.#shown) return;
    if (round.code !== this.#shown?.code) this.#byPoints = false;
    this.#shown = round;

    const me = players.find(({ you }) => you);
    const won = this.isPersonal && me?.seat === winner && !me.void;
    find("#hall").dataset.phase = phase;
    find("#hall").classList.toggle("won", won);
    find("#hall").classList.toggle("hosting", ownSeat(round)?.seat === round.host);
    find("#locked").hidden = !room.locked;
    const game = me?.game ?? thisRound(round)[0]?.member.game;
    find("#review").hidden = !game;
    find("#review").setAttribute("href", `/games/${game}/review`);
    this.#showPeople(round);
    if (this.#sawPlay && me?.place) {
      this.#sawPlay = false;
      sound(won || me.status === "won" ? "win" : "end");
      if (won) celebrate(find("#main"));
    }
  }

  /** @param {Round} round */
  #showPeople(round) {
    const inLobby = round.phase === "lobby";
    const byPoints = this.#byPoints && round.room.round > 1;
    const rows = byPoints ? allRounds(round) : thisRound(round);
    // By name, since one who was given back their seat is listed already, as they played.
    const listed = new Set(rows.map(({ member }) => nameOf(member)));
    const waiting = round.waiting.filter((member) => !member.left && !listed.has(nameOf(member)));
    const taken = everyone(round).filter(({ left }) => !left).length;
    write(
      "#people-title",
      inLobby
        ? ngettext(
            "%(taken)s of %(count)s seat taken",
            "%(taken)s of %(count)s seats taken",
            round.seats,
            { taken },
          )
        : gettext("Standings"),
    );
    find("#views").hidden = round.room.round < 2;
    find(byPoints ? "#by-points" : "#by-round").setAttribute("aria-current", "true");
    find(byPoints ? "#by-round" : "#by-points").removeAttribute("aria-current");
    find("#players").classList.toggle("many", rows.length > FEW);
    find("#waiting").classList.toggle("many", rows.length + waiting.length > FEW);
    this.players.show(round, rows, inLobby ? null : byPoints ? "all" : "round");
    find("#bench").hidden = !waiting.length;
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
