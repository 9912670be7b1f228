/** The viewer's own seat: joining under a nickname, sitting out, the big screen and leaving. */

import { post } from "../api.js";
import { closeDialogs, openDialog } from "../dialogs.js";
import { find, onClick, onRequest, pageData, whileBusy, write } from "../dom.js";
import { gettext } from "../i18n.js";
import { recall, remember } from "../storage.js";
import { event } from "./event-words.js";
import { everyone, isEvent, ownSeat } from "./standings.js";
import { isFull } from "./words.js";

/** @typedef {import("./standings.js").Round} Round */

const SAVING_MS = 5000;

export class Seating {
  /** @type {HTMLInputElement} */
  #nickname = find("#nickname");
  /** @type {HTMLInputElement} */
  #sitOut = find("#sit-out");
  #isRenaming = false;
  #savedAt = 0;
  /** Where to go once the server has done what was asked. @type {"home" | "screen" | null} */
  #bound = null;

  /** @param {import("../race/series.js").Series<Round>} series @param {() => void} onChange */
  constructor(series, onChange) {
    const { connection } = series;
    this.series = series;
    this.onChange = onChange;
    this.#nickname.value =
      ownSeat(series.race)?.nickname ??
      new URLSearchParams(location.search).get("nickname") ??
      pageData("page").club_nickname ??
      recall("nickname") ??
      "";
    find("#joining").addEventListener("submit", (submit) => {
      submit.preventDefault();
      whileBusy(find("#join"), () => this.#join(), "#join-problem");
    });
    this.#sitOut.addEventListener("change", () =>
      connection.deliver({ type: "sit_out", out: this.#sitOut.checked }),
    );
    const enter = async () => {
      await post(`/api/v1/events/${event?.code}/join`);
      connection.reconnect();
    };
    onRequest("#enter", enter, "#enter-problem");
    onClick("#play-again", () => connection.deliver({ type: "sit_out", out: false }));
    onClick("#rename", () => {
      closeDialogs();
      this.#isRenaming = true;
      onChange();
      this.#nickname.select();
    });
    onClick("[data-big-screen]", () => this.#goOnce("screen", { type: "sit_out", out: true }));
    onClick("#leave-for-sure", () => this.#goOnce("home", { type: "leave" }));
    onClick("[data-leave]", () =>
      this.#isPlaying ? openDialog("leaving") : this.#goOnce("home", { type: "leave" }),
    );
  }

  /** Whether a change of nickname may be the player's own doing. */
  get hasJustSaved() {
    return Date.now() - this.#savedAt < SAVING_MS;
  }

  get #isPlaying() {
    return ownSeat(this.series.race)?.status === "playing";
  }

  /** @param {Round} round @param {number} now */
  show(round, now) {
    const me = ownSeat(round);
    if (
      this.#bound &&
      (!me ||
        round.phase === "cancelled" ||
        round.room.finished ||
        (this.#bound === "screen" && me.sits_out))
    ) {
      location.assign(this.#bound === "home" ? "/" : `/races/${round.code}?screen`);
      this.#bound = null;
    }
    const mayJoin = !round.room.removed && !round.room.locked && !isFull(round, now);
    const form = find("#joining");
    const hadFocus = form.contains(document.activeElement);
    form.hidden = me ? !(this.#isRenaming || (round.phase === "lobby" && !me.nickname)) : !mayJoin;
    form.hidden ||= isEvent(round) || round.room.finished;
    const isLast = round.phase !== "lobby" && round.room.round === round.room.rounds;
    find("#enter").hidden = Boolean(me) || !event?.may_enter || isLast;
    const hasLeft = everyone(round).some(({ you }) => you);
    write("#enter", hasLeft ? gettext("Deal me in") : gettext("Enter the event"));
    form.classList.toggle("renaming", this.#isRenaming);
    if (hadFocus && form.hidden) find("#hall-title").focus();
    write(
      "#join",
      me
        ? gettext("Save")
        : round.phase === "lobby"
          ? gettext("Join")
          : gettext("Join the next round"),
    );
    find("#join").classList.toggle("primary", !me);
    if (document.activeElement !== this.#sitOut) this.#sitOut.checked = me?.sits_out ?? false;
    find("#play-again").hidden = !me?.sits_out || isLast;
    for (const control of document.querySelectorAll("[data-seated]"))
      control.toggleAttribute("hidden", !me);
    const isOver = round.room.finished;
    this.#sitOut.closest("label")?.toggleAttribute("hidden", !me || isLast || isOver);
    document.querySelector("#invite .entering")?.toggleAttribute("hidden", isLast);
    find("#big-screen").hidden = !this.series.showsCards || this.#isPlaying;
    write(
      "#big-screen",
      me && !me.sits_out && !isOver ? gettext("Sit out on a big screen") : gettext("Big screen"),
    );
  }

  async #join() {
    const { race, connection } = this.series;
    const wasSeated = Boolean(ownSeat(race));
    this.#savedAt = Date.now();
    await post(`/api/v1/races/${race.code}/join`, { nickname: this.#nickname.value });
    remember("nickname", this.#nickname.value);
    this.#isRenaming = false;
    // A new guest has a new cookie, which only a new socket carries.
    if (!wasSeated) connection.reconnect();
    this.onChange();
  }

  /** @param {"home" | "screen"} bound @param {{type: string} & Record<string, unknown>} message */
  #goOnce(bound, message) {
    const { race } = this.series;
    if (!this.#bound && ownSeat(race) && !race.room.finished)
      this.series.connection.deliver(message);
    this.#bound = bound;
    this.onChange();
  }
}
