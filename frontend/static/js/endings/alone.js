/** The ending of a game alone: on a fresh deal, a daily, or against a ghost. A table loads it once play has begun. */

import { gettext, ngettext, sentences } from "../i18n.js";
import { gameFigures, gameWords } from "../live/outcomes.js";
import { levelOf, OWN_BEST } from "../match/levels.js";
import { raceAnyone, RatingChange } from "../match/rating.js";
import { ordinal } from "../ordinal.js";
import { comparison } from "../review/comparison.js";
import { Ending } from "../table/ending.js";
import { FactFinder } from "./facts.js";
import { newGame, offered, stepsAfter } from "./steps.js";
import { headlineOf, heldNote, highlightsOf } from "./story.js";

/**
 * @typedef {import("./facts.js").Facts} Facts
 * @typedef {import("../review/ghost.js").GhostRecord & {place?: {number: number, of: number} | null}} GhostRecord
 * @typedef {Omit<import("../table/ending.js").Outcome, "figures" | "steps">} Words
 * @typedef {{game: Game, mine: boolean, try_number: number, origin: string, timed: boolean, facts: Facts | null}} Page
 */

const DAY_MS = 86_400_000;

export class AloneEnding {
  #ending = new Ending();
  #awaitsMidnight = false;

  /** @param {Page} page @param {() => number} now by the server's clock @param {() => void} showAgain */
  constructor(page, now, showAgain) {
    this.page = page;
    this.now = now;
    this.showAgain = showAgain;
    this.finder = new FactFinder(showAgain, { id: page.game.id, facts: page.facts });
    this.rating = new RatingChange(showAgain);
    /** Whether Race anyone gave this game. */
    this.isFromQueue = page.mine && Boolean(page.game.recording || (page.timed && page.game.pace));
  }

  /** @param {Game} game @param {Position} position @param {{record: GhostRecord | null} | null} ghost @param {number | null} par */
  show(game, position, ghost, par) {
    const facts = this.finder.of(game.id);
    const record = ghost?.record?.outcome ? ghost.record : null;
    const isToday = game.daily === new Date(this.now()).toISOString().slice(0, 10);
    if (isToday && !this.#awaitsMidnight)
      setTimeout(this.showAgain, DAY_MS - (this.now() % DAY_MS) + 500);
    this.#awaitsMidnight = isToday;

    const { time, score, moves, run } = gameFigures(game, position, facts?.fewest_moves);
    // The comparison comes from the server, so by then the rating is there too.
    const [rating] =
      this.isFromQueue && (game.recording || game.rated) && record
        ? this.rating.figures(game.id)
        : [];
    /** @type {import("../table/ending.js").Figure | null} */
    const total = par === null ? null : [gettext("Last six"), String(par)];
    // A rating takes the score's place, since a phone has no room for both.
    const figures = (rating ? [rating, time, moves] : [time, score, moves, run, total]).filter(
      (figure) => figure !== null,
    );
    const isCompared = !ghost || record !== null;
    const words = isCompared
      ? this.#words(game, position, facts, record, isToday)
      : this.#whileComparing(game, position);
    const steps = offered(this.#steps(game, facts, record, isToday), facts);
    const justNow = this.page.game.status === "playing" && isCompared;
    this.#ending.show(
      {
        ...words,
        note: facts?.ban ?? (heldNote(facts) || words.note),
        figures,
        steps,
        fair: `/games/${game.id}/shuffle`,
      },
      justNow,
    );
  }

  /** @param {Game} game @param {Position} position @returns {Words} */
  #whileComparing(game, position) {
    return {
      kicker: gameWords(game, position, this.page.mine).title,
      title: gettext("Who won?"),
      text: gettext("Comparing the two games…"),
      won: false,
      mood: "even",
    };
  }

  /** @param {Game} game @param {Position} position @param {Facts | null} facts @param {GhostRecord | null} record @param {boolean} isToday @returns {Words} */
  #words(game, position, facts, record, isToday) {
    const { mine, try_number } = this.page;
    const [alone, won] = [gameWords(game, position, mine, facts?.verdict), game.status === "won"];
    if (facts?.counts_as === "void") {
      return {
        kicker: alone.title,
        title: gettext("Result voided"),
        text: gettext("A moderator has voided this result, so it counts for nothing."),
        won: false,
        mood: "even",
      };
    }
    const contest =
      record && comparison(record, mine ? null : game.player, position.rules.to_clear, try_number);
    if (record && contest && mine && record.you) {
      return {
        ...alone,
        won,
        kicker: contest.title,
        text: sentences(!won && alone.text, contest.text),
      };
    }
    // Against the computer or another player, who won comes before how the game went.
    if (record && contest) {
      const words =
        game.recording && mine
          ? againstRecording(game, record, contest.text)
          : { ...contest, text: sentences(contest.text, placeAmongAnswers(record)) };
      const mood = record.outcome === "drawn" ? "even" : undefined;
      const level =
        record.pace &&
        record.pace !== OWN_BEST &&
        gettext("Against the computer: %(level)s", { level: levelOf(record.pace, record.rating) });
      return {
        ...words,
        kicker: level || alone.title,
        won: record.outcome === "won",
        mood,
        highlights: highlightsOf(game, facts),
      };
    }
    const headline = won && facts && headlineOf(game, facts, isToday);
    if (headline)
      return {
        ...headline,
        kicker: alone.title,
        won,
        highlights: highlightsOf(game, facts, headline.about),
      };
    const isBlameless =
      !won &&
      (facts?.counts_as === "unwinnable" || (game.status === "stuck" && !game.moves.length));
    return {
      ...alone,
      won,
      mood: isBlameless ? "even" : undefined,
      highlights: highlightsOf(game, facts),
      note: mine ? dailyNote(game, facts, isToday) : "",
    };
  }

  /** The main one first. @param {Game} game @param {Facts | null} facts @param {GhostRecord | null} record @param {boolean} isToday */
  #steps(game, facts, record, isToday) {
    const { mine, origin } = this.page;
    const { losingMove, review, again, theirDeal, challenge, share, board, today, keepStreak } =
      stepsAfter(game, facts, { origin, open: facts?.open ?? !game.daily });
    const [next, won] = [newGame(game), game.status === "won" && facts?.counts_as !== "void"];
    if (!mine) return [theirDeal, losingMove, review, next];
    if (game.daily && (won || facts?.daily_won))
      return [
        keepStreak,
        ...(isToday ? [won && share, board, next] : [today, won && share, board]),
        losingMove,
        review,
      ];
    if (game.daily && game.daily === facts?.streak_needs) return [again, losingMove, review, today];
    if (game.daily)
      return isToday ? [again, board, next] : [losingMove, today, again, review, board];
    if (this.isFromQueue) return [losingMove, raceAnyone, review, again, challenge];
    const fellShort = game.challenge && record?.outcome === "lost" && !record.you;
    return fellShort
      ? [losingMove, again, review, next, challenge]
      : [losingMove, next, review, again, challenge];
  }
}

/** Why a daily has no place, or no review. @param {Game} game @param {Facts | null} facts @param {boolean} isToday */
function dailyNote({ kind, status, daily }, facts, isToday) {
  if (kind === "archive" && facts?.streak)
    return gettext("Won a day late: it counts for your streak, but takes no place on its board.");
  if (kind === "archive" && daily === facts?.streak_needs)
    return gettext(
      "Your streak is not lost yet. Win it, at any attempt, before the next daily comes.",
    );
  if (kind === "archive")
    return gettext("A past daily is just for fun, and takes no place on its board.");
  if (kind !== "daily" || !facts) return "";
  if (facts.counts_as === "replay")
    return gettext("This one was for fun. Only a first win can take a place.");
  if (status !== "stuck" || facts.open) return "";
  return isToday
    ? gettext("Tomorrow you can see the move that lost it.")
    : gettext("The review opens once everyone has finished.");
}

/** @param {Game} game @param {GhostRecord} record @param {string} margin */
function againstRecording({ status }, { outcome, name }, margin) {
  const titles = {
    won: gettext("You beat the recording"),
    lost: gettext("The recording beat you"),
    drawn: gettext("A dead heat"),
  };
  const left =
    outcome === "lost" &&
    { resigned: gettext("You gave up."), expired: gettext("The ten minutes ran out.") }[
      String(status)
    ];
  return {
    title: titles[outcome ?? "drawn"],
    text: sentences(
      left || margin,
      name && gettext("It was a game that %(name)s played earlier.", { name }),
    ),
  };
}

/** @param {GhostRecord} record */
function placeAmongAnswers({ place }) {
  if (!place) return "";
  if (place.of === 1) return gettext("You are the first to answer.");
  return ngettext(
    "You are %(place)s of %(count)s who answered.",
    "You are %(place)s of %(count)s who answered.",
    place.of,
    { place: ordinal(place.number) },
  );
}
