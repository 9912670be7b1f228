/** What a racer is told once their own game, or the race, is over. */

import { find, onClick, write } from "../dom.js";
import { gettext, sentences, titled } from "../i18n.js";
import { gameFigures, gameSteps, gameWords } from "../live/outcomes.js";
import { raceAnyone, RatingChange } from "../match/rating.js";
import { Ending } from "../table/ending.js";
import { tick } from "./screens.js";
import { absence, noteAfterResult, noteWhileUndecided } from "./waiting.js";
import { raceResult } from "./words.js";

export class RaceEnding {
  #ending = new Ending();
  #sawPlay = false;
  #choseToPlayOn = false;
  #wasOffered = false;
  #wasMatched = false;

  /** @param {Connection} connection @param {() => void} showAgain */
  constructor(connection, showAgain) {
    this.rating = new RatingChange(showAgain);
    this.connection = connection;
    this.askRematch = () => connection.deliver({ type: "rematch" });
    this.withdraw = () => connection.deliver({ type: "rematch", wanted: false });
    this.claim = () => connection.deliver({ type: "claim" });
    onClick("#play-on-rematch", (button) => (button.classList.contains("primary") ? this.askRematch() : this.withdraw()));
    onClick("#play-on-claim", this.claim);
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

    const now = this.connection.now();
    const away = result ? null : absence(race, other, now);
    // Losing interrupts nobody in mid-game; an opponent's giving up deserves the panel.
    const playsOn = playing && (other.status !== "resigned" || this.#choseToPlayOn);
    find("#play-on").hidden = !(playsOn && (result || away));
    find("#play-on-claim").hidden = !away?.canClaim;
    find("#play-on-rematch").hidden = !result || other.gone;
    if (playsOn && result) offerToPlayOn(result.title, me, other);
    else if (playsOn && away) tick("#play-on-text", away.text);
    // A win's ack can come just before the news of the race that it decided.
    if (playsOn || (game.status === "won" && !result)) return;

    const { again, review, challenge, shuffle, ...more } = gameSteps(game, new URL(race.url).origin);
    this.#wasMatched ||= race.rated;
    const newGame = this.#wasMatched ? raceAnyone : more.newGame;
    const figures = playing ? [] : gameFigures(game);
    if (!result) {
      const { title } = gameWords(game, position, true);
      const hope = gettext("If %(name)s cannot pass that, the race is yours.", { name: other.name });
      const text = sentences(gettext("You cleared %(own)s of %(total)s.", { own: position.cleared, total: race.to_clear }), other.cleared <= position.cleared && hope);
      const steps = away?.canClaim ? [{ label: gettext("Claim the win"), icon: "trophy", run: this.claim }, newGame] : [newGame];
      const note = noteWhileUndecided(race, other, now);
      tick("#ending-note", note);
      return this.#ending.show({ title, text, won: false, figures, steps, note }, this.#sawPlay);
    }
    figures.push([gettext("Series"), `${race.series[me.seat]}–${race.series[other.seat]}`]);
    // A rating is as wide as two other figures, and a phone has room for four.
    if (race.rated) figures.splice(0, 4, ...this.rating.figures(game.id, `${me.void} ${other.void} ${other.gone}`), ...figures.filter((_, at) => at === 0 || at === 3));
    const offer = me.wants_rematch
      ? { label: gettext("Withdraw the offer"), icon: "close", run: this.withdraw }
      : { label: other.wants_rematch ? gettext("Accept the rematch") : gettext("Rematch"), icon: "race", run: this.askRematch };
    const rematch = race.rematch ? { label: gettext("Go to the rematch"), icon: "race", href: `/races/${race.rematch}` } : offer;
    const leave = () => {
      if (me.wants_rematch) this.withdraw();
      return newGame.run();
    };
    const playOn = () => {
      this.#choseToPlayOn = true;
      this.#ending.hide();
      this.show(race, live);
    };
    // The deal stays hidden until both games have ended.
    const study = race.phase === "finished" ? [review, again, challenge, shuffle] : [];
    const steps = [...(other.gone && !race.rematch ? [] : [rematch]), ...(playing ? [{ label: gettext("Play on"), icon: "pyramid", run: playOn }] : study)];
    // After a stranger, the next stranger is likelier than a rematch, unless one is on offer.
    const isOffered = me.wants_rematch || other.wants_rematch;
    steps.splice(this.#wasMatched ? Number(isOffered) : steps.length, 0, { ...newGame, run: leave });
    const note = race.rematch ? "" : noteAfterResult(me, other, now);
    tick("#ending-note", note);
    this.#ending.show({ ...result, won: race.winner === me.seat && !me.void, figures, steps, note }, this.#sawPlay);
    if (other.wants_rematch && !this.#wasOffered) this.#ending.reopen();
    this.#wasOffered = other.wants_rematch;
  }

  /** Make way for another race, or for none. */
  reset() {
    this.#sawPlay = this.#choseToPlayOn = this.#wasOffered = false;
    this.#ending.hide();
    find("#play-on").hidden = true;
  }
}

/** @param {string} title @param {Racer} me @param {Racer} other */
function offerToPlayOn(title, me, other) {
  const next = other.wants_rematch ? gettext("They want a rematch.") : gettext("Play on if you like.");
  tick("#play-on-text", titled({ title, text: me.wants_rematch ? gettext("Rematch offered.") : next }));
  write("#play-on-rematch", me.wants_rematch ? gettext("Withdraw") : gettext("Rematch"));
  find("#play-on-rematch").classList.toggle("primary", !me.wants_rematch);
}
