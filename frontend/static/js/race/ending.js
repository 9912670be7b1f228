/** What a racer is told once their own game, or the race, is over. */

import { find, onClick, write } from "../dom.js";
import { FactFinder } from "../endings/facts.js";
import { newGame, offered, stepsAfter } from "../endings/steps.js";
import { heldNote, highlightsOf } from "../endings/story.js";
import { gettext, sentences } from "../i18n.js";
import { gameFigures, gameWords } from "../live/outcomes.js";
import { raceAnyone, RatingChange } from "../match/rating.js";
import { Ending } from "../table/ending.js";
import { tick } from "./screens.js";
import { absence, noteAfterResult, noteWhileUndecided } from "./waiting.js";
import { raceResult, withRating } from "./words.js";

export class RaceEnding {
  #ending = new Ending();
  #sawPlay = false;
  #choseToPlayOn = false;
  #wasOffered = false;
  #wasMatched = false;

  /** @param {Connection} connection @param {() => void} showAgain */
  constructor(connection, showAgain) {
    this.rating = new RatingChange(showAgain);
    this.finder = new FactFinder(showAgain);
    this.connection = connection;
    this.askRematch = () => connection.deliver({ type: "rematch" });
    this.withdraw = () => connection.deliver({ type: "rematch", wanted: false });
    this.claim = () => connection.deliver({ type: "claim" });
    onClick("#play-on-rematch", (button) =>
      button.classList.contains("primary") ? this.askRematch() : this.withdraw(),
    );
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
    write("#play-on-title", result?.title ?? "");
    if (playsOn && result) offerToPlayOn(me, other);
    else if (playsOn && away) tick("#play-on-text", away.text);
    // A win's ack can come just before the race's news of it, and an earlier result is a card short.
    if (playsOn || (game.status === "won" && (!result || me.status === "playing"))) return;

    this.#wasMatched ||= race.rated;
    const next = this.#wasMatched ? raceAnyone : newGame(game);
    const facts =
      playing || !result ? null : this.finder.of(game.id, `${race.phase} ${me.void} ${other.void}`);
    const { time, moves, run } = gameFigures(game, position, facts?.fewest_moves);
    /** @type {import("../table/ending.js").Figure} */
    const cards = [gettext("Cards"), `${position.cleared}–${other.cleared}`];
    if (!result) {
      const { title } = gameWords(game, position, true);
      const hope = gettext("If %(name)s cannot pass that, the race is yours.", {
        name: other.name,
      });
      const text = sentences(
        gettext("You cleared %(own)s of %(total)s.", {
          own: position.cleared,
          total: race.to_clear,
        }),
        game.status === "stuck" && other.cleared <= position.cleared && hope,
      );
      const steps = [next];
      const note = noteWhileUndecided(race, other, now);
      tick("#ending-note", note);
      return this.#ending.show(
        { title, text, won: false, mood: "even", figures: [cards, time, moves], steps, note },
        this.#sawPlay,
      );
    }
    /** @type {import("../table/ending.js").Figure} */
    const series = [gettext("Series"), `${race.series[me.seat]}–${race.series[other.seat]}`];
    // A rating is as wide as two other figures, and a phone has room for four.
    const rating = race.rated
      ? this.rating.figures(game.id, `${me.void} ${other.void} ${other.gone}`)
      : [];
    const figures = [
      ...rating,
      cards,
      ...(playing || race.rated ? [] : [time, run ?? moves]),
      series,
    ];
    const offer = me.wants_rematch
      ? { label: gettext("Withdraw the offer"), icon: "close", run: this.withdraw }
      : {
          label: other.wants_rematch ? gettext("Accept the rematch") : gettext("Rematch"),
          icon: "race",
          run: this.askRematch,
        };
    const rematch = race.rematch
      ? { label: gettext("Go to the rematch"), icon: "race", href: `/races/${race.rematch}` }
      : offer;
    const leave = () => {
      if (me.wants_rematch) this.withdraw();
      return next.run();
    };
    const playOn = () => {
      this.#choseToPlayOn = true;
      this.#ending.hide();
      this.show(race, live);
    };
    // The deal stays hidden until both games have ended.
    const { losingMove, review, again, challenge } = stepsAfter(game, facts, {
      origin: new URL(race.url).origin,
      open: race.phase === "finished",
    });
    const [won, isVoid] = [
      race.winner === me.seat,
      race.players.some((player) => player.void && player.seat === race.winner),
    ];
    const isOffered = me.wants_rematch || other.wants_rematch;
    const [another, leaving] = [
      other.gone && !race.rematch ? null : rematch,
      { ...next, run: leave },
    ];
    // After a stranger, the next stranger is likelier than a rematch. An offer comes before all else.
    const [first, second] =
      this.#wasMatched && !isOffered ? [leaving, another] : [another, leaving];
    const onward = playing && { label: gettext("Play on"), icon: "play", run: playOn };
    const lead = !won && !isOffered ? [losingMove, first] : [first, losingMove];
    const steps = offered([...lead, onward, second, review, again, challenge], facts);
    const note =
      facts?.ban ??
      sentences(
        heldNote(facts),
        race.rated && won && this.rating.note(other.name),
        !race.rematch && noteAfterResult(me, other, now),
      );
    const mood = isVoid || race.winner === null ? "even" : won ? "won" : "lost";
    tick("#ending-note", note);
    this.#ending.show(
      {
        ...result,
        kicker: race.rated ? gettext("Against %(player)s", { player: withRating(other) }) : "",
        won: mood === "won",
        mood,
        highlights: highlightsOf(game, facts),
        figures,
        steps,
        note,
        fair: `/games/${game.id}/shuffle`,
      },
      this.#sawPlay,
    );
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

/** @param {Racer} me @param {Racer} other */
function offerToPlayOn(me, other) {
  const next = other.wants_rematch
    ? gettext("They want a rematch.")
    : gettext("Play on if you like.");
  tick("#play-on-text", me.wants_rematch ? gettext("Rematch offered.") : next);
  write("#play-on-rematch", me.wants_rematch ? gettext("Withdraw") : gettext("Rematch"));
  find("#play-on-rematch").classList.toggle("primary", !me.wants_rematch);
}
