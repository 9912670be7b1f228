/** What a racer is told once their own game, or the race, is over. */

import { find, onClick, write } from "../dom.js";
import { FactFinder } from "../endings/facts.js";
import { newGame, offered, stepsAfter } from "../endings/steps.js";
import { heldNote, highlightsOf } from "../endings/story.js";
import { gettext, sentences } from "../i18n.js";
import { gameFigures, gameWords } from "../live/outcomes.js";
import { raceAnyone, RatingChange } from "../match/rating.js";
import { Ending } from "../table/ending.js";
import { share } from "../share.js";
import {
  changeOfTerms,
  matchLine,
  matchResult,
  matchToShare,
  offerWords,
  scoreOf,
} from "./match.js";
import { tick } from "./screens.js";
import { absence, noteAfterResult, noteWhileUndecided } from "./waiting.js";
import { raceResult, withRating } from "./words.js";

export class RaceEnding {
  #ending = new Ending();
  #sawPlay = false;
  #choseToPlayOn = false;
  #wasOffered = false;
  #wasOver = false;
  #wasMatched = false;
  #termsVersion = 0;

  /** @param {Connection} connection @param {() => void} showAgain @param {() => void} changeTerms */
  constructor(connection, showAgain, changeTerms) {
    this.changeTerms = changeTerms;
    this.rating = new RatingChange(showAgain);
    this.finder = new FactFinder(showAgain);
    this.connection = connection;
    this.askRematch = () =>
      connection.deliver({ type: "rematch", terms_version: this.#termsVersion });
    this.withdraw = () => connection.deliver({ type: "rematch", wanted: false });
    this.claim = () => connection.deliver({ type: "claim" });
    onClick("#play-on-rematch", (button) =>
      button.classList.contains("primary") ? this.askRematch() : this.withdraw(),
    );
    onClick("#play-on-claim", this.claim);
  }

  /** @param {Race} race @param {{game: Game, position: Position}} live @param {boolean} canWatch */
  show(race, live, canWatch) {
    this.#termsVersion = race.terms_version;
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
    write("#play-on-title", matchResult(race) ?? result?.title ?? "");
    if (playsOn && result) offerToPlayOn(race, me, other);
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
    const watch = canWatch &&
      other.status === "playing" && {
        label: gettext("Watch %(name)s", { name: other.name }),
        icon: "search",
        run: () => this.#ending.close(),
      };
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
      const steps = offered([watch, next], null);
      const note = noteWhileUndecided(race, other, now);
      tick("#ending-note", note);
      return this.#ending.show(
        { title, text, won: false, mood: "even", figures: [cards, time, moves], steps, note },
        this.#sawPlay,
      );
    }
    /** @type {import("../table/ending.js").Figure} */
    const series = [race.first_to ? gettext("Match") : gettext("Series"), scoreOf(race)];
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
          label: rematchWords(race, other),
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
      this.show(race, live, canWatch);
    };
    // The deal stays hidden until both games have ended.
    const { losingMove, review } = stepsAfter(game, facts, {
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
    const isMatchOn = race.first_to !== null && race.match_winner === null;
    const { close, change, shareMatch } = this.#friendsSteps(race, other);
    const lead = !won && !isOffered && !race.first_to ? [losingMove, first] : [first, losingMove];
    const steps = offered(
      [
        won && !isOffered && shareMatch,
        ...lead,
        close,
        onward,
        watch,
        review,
        change,
        !isMatchOn && second,
        (isOffered || !won) && shareMatch,
      ],
      facts,
    );
    const note =
      facts?.ban ??
      sentences(
        heldNote(facts),
        race.rated && won && this.rating.note(other.name),
        !race.rematch && changeOfTerms(race),
        !race.rematch && noteAfterResult(me, other, now),
      );
    const mood = isVoid || race.winner === null ? "even" : won ? "won" : "lost";
    tick("#ending-note", note);
    this.#ending.show(
      {
        ...result,
        title: matchResult(race) ?? result.title,
        kicker: race.rated
          ? gettext("Against %(player)s", { player: withRating(other) })
          : matchLine(race.first_to ? race : { ...race, series: [] }),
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
    // Someone who was watching has nothing more to see.
    const isOver = race.phase === "finished";
    if ((other.wants_rematch && !this.#wasOffered) || (isOver && !this.#wasOver))
      this.#ending.reopen();
    this.#wasOver = isOver;
    this.#wasOffered = other.wants_rematch;
  }

  /** What only a race between friends offers. @param {Race} race @param {Racer} other */
  #friendsSteps(race, other) {
    const canGoOn = !race.rated && !race.rematch && !other.gone;
    const head_start = race.offered_head_start;
    const makeClose = () => {
      this.connection.deliver({ type: "configure", head_start });
      this.connection.deliver({ type: "rematch" });
    };
    return {
      close: canGoOn &&
        Boolean(head_start) && { label: offerWords(race), icon: "clock", run: makeClose },
      change: canGoOn && {
        label: gettext("Change the next race"),
        icon: "sliders",
        run: this.changeTerms,
      },
      shareMatch: race.match_winner !== null && {
        label: gettext("Share"),
        icon: "share",
        run: (/** @type {HTMLElement} */ button) => share(button, { text: matchToShare(race) }),
      },
    };
  }

  /** Make way for another race, or for none. */
  reset() {
    this.#sawPlay = this.#choseToPlayOn = this.#wasOffered = this.#wasOver = false;
    this.#ending.hide();
    find("#play-on").hidden = true;
  }
}

/** @param {Race} race @param {Racer} other */
function rematchWords(race, other) {
  if (race.match_winner !== null)
    return other.wants_rematch ? gettext("Accept a new match") : gettext("New match");
  if (race.first_to) return gettext("Next race");
  return other.wants_rematch ? gettext("Accept the rematch") : gettext("Rematch");
}

/** @param {Race} race @param {Racer} me @param {Racer} other */
function offerToPlayOn(race, me, other) {
  const next = other.wants_rematch
    ? gettext("They want a rematch.")
    : gettext("Play on if you like.");
  tick(
    "#play-on-text",
    sentences(changeOfTerms(race), me.wants_rematch ? gettext("Rematch offered.") : next),
  );
  write(
    "#play-on-rematch",
    me.wants_rematch
      ? gettext("Withdraw")
      : race.first_to
        ? rematchWords(race, other)
        : gettext("Rematch"),
  );
  find("#play-on-rematch").classList.toggle("primary", !me.wants_rematch);
}
