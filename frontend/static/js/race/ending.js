/** What a racer is told once their own game, or the race, is over. */

import { find, onClick, write } from "../dom.js";
import { gettext, sentences, titled } from "../i18n.js";
import { gameFigures, gameSteps, gameWords } from "../live/outcomes.js";
import { Ending } from "../table/ending.js";
import { raceResult } from "./words.js";

export class RaceEnding {
  #ending = new Ending();
  #sawPlay = false;
  #choseToPlayOn = false;

  /** @param {Connection} connection */
  constructor(connection) {
    this.askRematch = () => connection.deliver({ type: "rematch" });
    onClick("#play-on-rematch", this.askRematch);
  }

  /** @param {Race} race @param {{game: Game, position: Position}} live */
  show(race, live) {
    const { game, position } = live;
    const me = race.players.find((player) => player.you);
    const other = race.players.find((player) => !player.you);
    if (!me || !other) return;
    const result = raceResult(race);
    const playing = game.status === "playing";
    this.#sawPlay ||= playing;

    // Losing interrupts nobody in mid-game; an opponent's resignation deserves the panel.
    const playsOn = playing && (race.reason !== "resigned" || this.#choseToPlayOn);
    find("#play-on").hidden = !(playsOn && result);
    if (playsOn && result) offerToPlayOn(result.title, me, other);
    // A win's ack can come just before the news of the race that it decided.
    if (playsOn || (game.status === "won" && !result)) return;

    const { newGame, again, review, challenge, shuffle } = gameSteps(game, new URL(race.url).origin);
    const figures = playing ? [] : gameFigures(game);
    if (!result) {
      const { title } = gameWords(game, position, true);
      const values = { name: other.name, own: position.cleared, cleared: other.cleared, total: race.to_clear };
      const hope = other.cleared <= position.cleared && gettext("If %(name)s cannot pass that, the race is yours.", values);
      const text = sentences(gettext("You cleared %(own)s of %(total)s.", values), hope);
      const note = gettext("%(name)s is on %(cleared)s of %(total)s…", values);
      return this.#ending.show({ title, text, won: false, figures, steps: [], note }, this.#sawPlay);
    }
    figures.push([gettext("Series"), `${race.series[me.seat]}–${race.series[other.seat]}`]);
    const rematch = race.rematch
      ? { label: gettext("Go to the rematch"), icon: "race", href: `/races/${race.rematch}` }
      : { label: other.wants_rematch ? gettext("Accept the rematch") : gettext("Rematch"), icon: "race", run: this.askRematch };
    const playOn = () => {
      this.#choseToPlayOn = true;
      this.#ending.hide();
      this.show(race, live);
    };
    const steps = playing
      ? [rematch, { label: gettext("Play on"), icon: "pyramid", run: playOn }, newGame]
      : [rematch, review, again, challenge, shuffle, newGame];
    const note = race.rematch ? "" : noteOnOther(me, other);
    this.#ending.show({ ...result, won: race.winner === me.seat, figures, steps, note }, this.#sawPlay);
  }

  /** Make way for another race, or for none. */
  reset() {
    this.#sawPlay = this.#choseToPlayOn = false;
    this.#ending.hide();
    find("#play-on").hidden = true;
  }
}

/** @param {string} title @param {Racer} me @param {Racer} other */
function offerToPlayOn(title, me, other) {
  const next = other.wants_rematch ? gettext("They want a rematch.") : gettext("Play on if you like.");
  write("#play-on-text", titled({ title, text: me.wants_rematch ? gettext("Rematch offered.") : next }));
  find("#play-on-rematch").hidden = me.wants_rematch;
}

/** @param {Racer} me @param {Racer} other */
function noteOnOther(me, { name, connected, wants_rematch, status }) {
  if (me.wants_rematch && !connected) return gettext("Rematch offered. %(name)s is away.", { name });
  if (me.wants_rematch) return gettext("Rematch offered. Waiting for %(name)s…", { name });
  if (wants_rematch) return gettext("%(name)s wants a rematch.", { name });
  return status === "playing" ? gettext("%(name)s is playing on. The deal opens for review when they finish.", { name }) : "";
}
