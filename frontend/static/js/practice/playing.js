/** The table with undo and hints, whether the server sent its deal or this browser made it. */

import { closeDialogs, openDialog } from "../dialogs.js";
import { bindShortcuts, find, onClick, write } from "../dom.js";
import { positionsOf } from "../engine/position.js";
import { formatTime, gettext, sentences } from "../i18n.js";
import { shortcutOf } from "../keyboard.js";
import { askAboutOpenGame } from "../open-game.js";
import { askToKeep, recall, remember } from "../storage.js";
import { Ending } from "../table/ending.js";
import { announce, describeTable } from "../table/narrator.js";
import { bindTableControls, Table } from "../table/table.js";
import { Advisor } from "./advisor.js";
import { hintWords, showCounts, showLight } from "./aids.js";
import { outcomeOf } from "./ending.js";
import { UndoGame } from "./game.js";
import { warnOfErasing } from "./links.js";
import { bindOptions, isTimed, showCountsPanel } from "./options.js";

const ASK_AFTER_MS = 150;
const TICK_MS = 250;

export class Playing {
  #ending = new Ending();
  /** The move that the hint on show asks for. */
  #hinted = "";
  #askTimer = 0;
  /** The server's, to the result on show. @type {import("./ending.js").Answer} */
  #answer = null;

  /** @param {import("./deal.js").Deal} deal @param {boolean} connected false on the stored page, which searches for itself */
  constructor(deal, connected) {
    this.connected = connected;
    this.game = new UndoGame(deal);
    this.table = new Table(find("#table"), deal.rules, (move) => this.#play(move));
    this.advisor = new Advisor(connected ? deal.told.deal : null, deal.told.hints);
    const [dealt] = this.game.positions;
    this.advisor.adopt(dealt.after(deal.told.moves), deal.shown);
    this.advisor.adopt(dealt, this.game.line);
    if (deal.line.length) this.game.keep();
    write(".table-foot strong", deal.title);
    find("#another").setAttribute("href", deal.another);
    find("#scoreboard").hidden = false;
    this.#bind();
    this.#show(false);
    this.#report();
    announce(
      sentences(
        describeTable(this.game.position),
        gettext("U undoes, H gives a hint, and P pauses."),
      ),
    );
    if (deal.shown.length && !deal.resumes) this.#hint();
    if (this.game.atStake?.stuck !== true) this.#mayBegin();
    warnOfErasing();
  }

  #bind() {
    const hasCounts = !this.game.position.matching.ontoWaste;
    const toggleCounts = () => {
      showCountsPanel(hasCounts && find("#counts").hidden);
      if (hasCounts) remember("counts", !find("#counts").hidden);
    };
    find("#count").hidden = !hasCounts;
    showCountsPanel(hasCounts && recall("counts") === true);
    bindTableControls();
    bindOptions();
    bindShortcuts([
      ["#undo", "U", () => this.#undo()],
      ["#hint", "H", () => this.#hint()],
      ["#count", "C", toggleCounts],
      ["#pause", "P", () => this.#pause()],
    ]);
    onClick("#restart", () => this.#startOver());
    onClick("[data-resign]", () => this.#giveUp());
    find("#paused").addEventListener("close", () => this.#runClock());
    find("#paused").addEventListener("keydown", (event) => {
      if (shortcutOf(event) !== "P" || event.ctrlKey || event.metaKey) return;
      event.stopPropagation();
      closeDialogs();
    });
    addEventListener("visibilitychange", () => {
      this.#runClock();
      if (document.hidden && this.game.moves.length) this.game.keep();
    });
    addEventListener(
      "storage",
      () => this.game.deal.counts && this.game.catchUp() && this.#show(false),
    );
    addEventListener("online", () => this.#report());
    setInterval(() => write("#clock", formatTime(this.game.ms)), TICK_MS);
  }

  /** Whether no other game stands in the way. If one does, the player is asked about it. */
  #mayBegin() {
    const other = this.game.atStake;
    if (other?.stuck) this.game.leave(other);
    else if (other && !document.querySelector("#open-game")) this.#askAbout(other);
    return !other || Boolean(other.stuck);
  }

  /** @param {import("./saved.js").Saved} other */
  async #askAbout({ key, url, title, cleared, toClear }) {
    const cost = gettext("Starting another gives it up, which counts as played with undo.");
    const words = {
      title: gettext("You have a game going: %(rules)s", { rules: title }),
      cost,
      keep: gettext("Continue that game"),
      drop: gettext("Give up and start"),
    };
    const answer = await askAboutOpenGame({ ...words, cleared, toClear });
    // Another tab may have played on meanwhile.
    const other = this.game.atStake;
    if (answer === "continue") location.replace(url);
    if (answer !== "give-up" || other?.key !== key) return;
    this.game.leave(other);
    // An account that has claimed a guest can have two going.
    this.#mayBegin();
  }

  /** @param {string} move */
  #play(move) {
    if (!this.#mayBegin()) return this.#show(false);
    if (this.game.deal.counts) askToKeep();
    // A hint that starts with draws stays up until its removal is made.
    const following = move === this.#hinted && !positionsOf(move).length;
    this.game.play(move);
    this.#show();
    this.#report();
    if (following) this.#hint(false);
  }

  #undo(count = this.game.moves.length - 1) {
    if (count < 0 || this.game.isOver) return;
    this.game.undoTo(count);
    this.#show();
    announce(
      sentences(
        gettext("Back at move %(move)s.", { move: count }),
        describeTable(this.game.position),
      ),
    );
  }

  async #startOver() {
    closeDialogs();
    const { position, moves, isOver, deal } = this.game;
    if (moves.length && !isOver && !position.isStuck) {
      const words = {
        title: gettext("Start this deal over?"),
        cost: gettext("Starting over takes back every move."),
        keep: gettext("Keep playing"),
        drop: gettext("Start over"),
      };
      if (
        (await askAboutOpenGame({
          ...words,
          cleared: position.cleared,
          toClear: deal.rules.to_clear,
        })) !== "give-up"
      )
        return;
    }
    this.game.startOver();
    this.#show();
    announce(describeTable(this.game.position));
  }

  #giveUp() {
    closeDialogs();
    this.game.giveUp();
    this.#show();
    this.#report();
  }

  #pause() {
    if (this.game.isOver) return;
    openDialog("paused");
    this.#runClock();
  }

  #runClock() {
    this.game.runClock(!document.hidden && !find("#paused").hasAttribute("open"));
    write("#clock", formatTime(this.game.ms));
  }

  /** @param {boolean} [justNow] false for what happened before this visit, or in another tab */
  #show(justNow = true) {
    const { position, positions, moves, isOver, deal } = this.game;
    this.#answer = null;
    this.#runClock();
    this.table.show(position, !isOver);
    this.#advise("");
    write("#score", position.score);
    write("#moves", moves.length);
    const unusable = {
      "#undo": isOver || !moves.length,
      "#hint": isOver || position.isStuck,
      "#pause": isOver,
    };
    for (const [button, is] of Object.entries(unusable))
      find(button).setAttribute("aria-disabled", String(is));
    for (const button of document.querySelectorAll("[data-while-playing]"))
      button.toggleAttribute("hidden", isOver || !deal.counts);
    if (!position.matching.ontoWaste) showCounts(position);
    const verdict = this.advisor.verdict(positions);
    showLight(verdict ?? "asking");
    find("#light").classList.toggle("out", isOver);
    clearTimeout(this.#askTimer);
    if (!verdict && !isOver) this.#askTimer = setTimeout(() => this.#ask(), ASK_AFTER_MS);
    this.#showEnding(justNow);
  }

  #showEnding(justNow = true) {
    const { game } = this;
    if (!game.isOver && !game.position.isStuck) return this.#ending.hide();
    const actions = {
      undo: () => this.#undo(),
      startOver: () => this.#startOver(),
      rescue: () => this.#rescue(),
    };
    const hopeless = this.advisor.verdict(game.positions.slice(0, 1)) === "unwinnable";
    const canStart = this.connected && !find(".aids").hasAttribute("data-banned");
    this.#ending.show(
      outcomeOf(game, this.#answer, actions, { timed: isTimed(), canStart, hopeless }),
      justNow,
    );
  }

  /** A stuck game has been played too. If undo then wins it, the win takes its place. */
  async #report() {
    const { position, state, isOver, moves, deal } = this.game;
    if (!deal.counts || !moves.length || !(isOver || position.isStuck)) return;
    const answer = await this.game.report().catch((/** @type {Error} */ error) => error);
    if (position !== this.game.position || state !== this.game.state) return;
    this.#answer = answer;
    this.#showEnding(false);
  }

  /** Undo to the last position that is known to be winnable. */
  async #rescue() {
    const { position, positions, moves } = this.game;
    const count = await this.advisor.lastWinnable([...positions], [...moves]);
    if (position !== this.game.position) return;
    if (count < 0 && this.advisor.verdict(positions.slice(0, 1)) === "unwinnable")
      return this.#showEnding();
    this.game.hints += 1;
    this.#undo(Math.max(0, count));
    if (count >= 0) this.#advise(gettext("The deal can still be won from here."));
  }

  /** The solver's advice, or `null` if it could not be had or the table has moved on. */
  async #ask() {
    const { position, moves } = this.game;
    clearTimeout(this.#askTimer);
    const isOnTable = () => position === this.game.position && !this.game.isOver;
    const answer = await this.advisor
      .advise(position, [...moves], isOnTable)
      .catch((/** @type {Error} */ error) => error);
    if (!answer || !isOnTable()) return null;
    showLight(answer instanceof Error ? "failed" : answer.verdict);
    if (!(answer instanceof Error)) return answer;
    this.#advise(answer.message);
    return null;
  }

  /** @param {boolean} [isNew] false for one that goes on after a draw */
  async #hint(isNew = true) {
    const { game } = this;
    if (game.isOver || game.position.isStuck || this.#hinted) return;
    this.#advise(gettext("Looking for a hint…"));
    const advice = await this.#ask();
    if (!advice || this.#hinted) return;
    if (isNew && advice.line.length) {
      game.hints += 1;
      game.keep();
    }
    this.#advise(hintWords(advice, game.position, game.moves.length > 0), advice.line[0]);
  }

  /** @param {string} text @param {string} [move] to ring on the table */
  #advise(text, move = "") {
    this.#hinted = move;
    write("#advice", text);
    this.table.ring(move ? positionsOf(move) : [], move === "draw" || move === "recycle");
  }
}
