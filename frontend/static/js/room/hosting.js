/** The host's buttons and settings, and what can be done about one player. */

import { closeDialogs, openDialog } from "../dialogs.js";
import { element, find, onClick, write } from "../dom.js";
import { formatTime, gettext } from "../i18n.js";
import { showRemovals } from "./removals.js";
import { everyone, isEvent, nameOf, ownSeat } from "./standings.js";
import { hasEnough } from "./words.js";

/** @typedef {import("./standings.js").Round} Round */

const SEATS = [4, 6, 8, 12, 16, 20, 30, 40];
const GRACE_SECONDS = [15, 30, 60, 120, 180, 300];
/** As in games/races/rounds.py. */
const LAST_CALL_MS = 30_000;
/** The server would refuse a second press that crossed with its answer to the first. */
const DOUBLE_PRESS_MS = 1000;

export class Hosting {
  /** @type {HTMLInputElement} */
  #lock = find("#lock");
  /** @type {HTMLInputElement} */
  #lockToo = find("#lock-too");
  /** @type {HTMLSelectElement} */
  #heir = find("#heir");
  #pressed = { type: "", at: 0 };
  /** The name of the player whose dialog is open. */
  #chosen = "";

  /** @param {import("../race/series.js").Series<Round>} series */
  constructor(series) {
    const { connection } = series;
    this.series = series;
    // One button takes another's place, and must not get the second half of a double click.
    addEventListener(
      "click",
      (event) =>
        event.detail > 1 &&
        event.target instanceof Element &&
        event.target.closest("[data-sends]") &&
        event.stopPropagation(),
      true,
    );
    onClick("[data-sends]", ({ dataset: { sends: type = "" } }) => {
      if (type === this.#pressed.type && Date.now() - this.#pressed.at < DOUBLE_PRESS_MS) return;
      this.#pressed = { type, at: Date.now() };
      closeDialogs();
      connection.forget(type);
      connection.deliver({ type });
    });
    this.#lock.addEventListener("change", () =>
      connection.deliver({ type: "configure", locked: this.#lock.checked }),
    );
    for (const select of /** @type {NodeListOf<HTMLSelectElement>} */ (
      document.querySelectorAll("#settings select")
    )) {
      select.addEventListener("change", () =>
        connection.deliver({ type: "configure", [select.name]: Number(select.value) }),
      );
    }
    onClick("#remove", () => {
      // Found afresh, since the seat may have changed hands while the dialog was open.
      const member = this.#member;
      if (!member) return;
      if (this.#lockToo.checked) connection.deliver({ type: "configure", locked: true });
      connection.deliver({ type: "remove", seat: member.seat });
    });
    onClick("#give-seat", () => {
      const [from, to] = [this.#member, this.#named(this.#heir.value)];
      if (from && to) connection.deliver({ type: "give_seat", seat: from.seat, to: to.seat });
    });
    onClick("[data-opens=settings]", () => showRemovals(series.race.code, series.showsCards));
  }

  get #member() {
    return this.#named(this.#chosen);
  }

  /** @param {string} wanted */
  #named(wanted) {
    return everyone(this.series.race).find(({ name }) => name === wanted);
  }

  /** @param {Round} round @param {number} now */
  show(round, now) {
    const isHost = ownSeat(round)?.seat === round.host && !round.room.finished;
    const inFull = isHost && round.room.absent_host === null;
    const [isRacing, isCleared] = [round.phase === "racing", round.reason === "cleared"];
    const offered = {
      start: round.phase === "lobby" && hasEnough(round, now),
      next: round.phase === "finished" && hasEnough(round, now),
      end: inFull && isRacing && isCleared,
      call:
        inFull && isRacing && !isCleared && Date.parse(round.ends_at ?? "") - now > LAST_CALL_MS,
      finish: inFull && round.phase === "finished",
      always: inFull,
    };
    for (const [when, isOffered] of Object.entries(offered)) {
      for (const control of document.querySelectorAll(`[data-host="${when}"]`))
        control.toggleAttribute("hidden", !(isHost && isOffered));
    }
    /** @type {HTMLDialogElement} */
    const settings = find("#settings");
    if (!inFull) settings.close();
    if (settings.open || !inFull) return;
    const highest = Math.max(...everyone(round).map(({ seat }) => seat));
    offer(
      "#seat-count",
      SEATS.filter((count) => count > Math.min(highest, round.seats)),
      round.seats,
      String,
    );
    offer("#grace", GRACE_SECONDS, round.room.grace_s, (seconds) => formatTime(seconds * 1000));
    this.#lock.checked = round.room.locked;
  }

  /** @param {string} name */
  choose(name) {
    this.#chosen = name;
    const [round, member] = [this.series.race, this.#member];
    if (!member) return;
    const [me, own] = [ownSeat(round), round.players.find(({ you }) => you)];
    write("#person-title", nameOf(member));
    // A big screen shows no card, and tells the whole class no account's name.
    const isPersonal = this.series.showsCards;
    write(
      "#person-text",
      member.nickname && isPersonal ? gettext("Outside this room: %(name)s", { name }) : "",
    );
    find("#rename").hidden = member !== me || isEvent(round) || round.room.finished;
    find("#replay").hidden = !member.game || !isPersonal;
    find("#replay").setAttribute(
      "href",
      own?.game && own !== member
        ? `/games/${own.game}/review?with=${member.game}`
        : `/games/${member.game}/review`,
    );
    find("#report").hidden = member.you || !me;
    find("#report").setAttribute(
      "href",
      `/report?${new URLSearchParams({ race: round.code, player: name })}`,
    );
    const isHost = me?.seat === round.host && !round.room.finished;
    const mayAct = !member.you && isHost && round.room.absent_host === null;
    find("#removing").hidden = !mayAct;
    this.#lockToo.checked = this.#lockToo.disabled = round.room.locked;
    // The newest first, since that is likeliest to be who has come back.
    const heirs = everyone(round).filter(({ you, connected, left }) => connected && !left && !you);
    this.#heir.replaceChildren(
      ...heirs.reverse().map((heir) => element("option", { value: heir.name }, nameOf(heir))),
    );
    const isSettled = !member.status || round.phase === "finished";
    find("#giving").hidden = !(mayAct && !member.connected && isSettled && heirs.length);
    if (isPersonal || mayAct || member === me) openDialog("person");
  }
}

/** @param {string} selector @param {number[]} usual @param {number} current @param {(value: number) => string} label */
function offer(selector, usual, current, label) {
  /** @type {HTMLSelectElement} */
  const select = find(selector);
  const values = [...new Set([...usual, current])].sort((a, b) => a - b);
  if (String(values) !== String([...select.options].map(({ value }) => value))) {
    select.replaceChildren(
      ...values.map((value) => element("option", { value: String(value) }, label(value))),
    );
  }
  select.value = String(current);
}
