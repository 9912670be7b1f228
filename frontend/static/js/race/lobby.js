/** A race's lobby: the seats, the invite, and getting ready. */

import { element, find, icon, onClick, onRequest, write } from "../dom.js";
import { gettext } from "../i18n.js";
import { bindSharing } from "../share.js";
import { playNow } from "../starting.js";
import { headStartWords, lengthWords } from "./match.js";
import { Naming } from "./naming.js";

const MAX_SEATS = 40;

export class Lobby {
  #ready = false;
  #leaving = false;
  #hasLeft = false;
  /** @type {Racer[]} */
  #players = [];

  #termsVersion = 0;

  /** @param {Race} race @param {Connection} connection @param {() => void} showAgain */
  constructor({ code, url }, connection, showAgain) {
    this.naming = new Naming(code, showAgain);
    const join = async () => {
      await this.naming.join();
      // A new guest has a new cookie, which only a new socket carries.
      connection.reconnect();
    };
    onRequest("#join", join, "#lobby-problem");
    onRequest("#play-now", () => playNow(code), "#lobby-problem");
    onClick("#ready", () =>
      connection.deliver({ type: "ready", ready: !this.#ready, terms_version: this.#termsVersion }),
    );
    onClick("#free-seat", () => connection.deliver({ type: "free_seat" }));
    onClick("#add-seats", () => connection.deliver({ type: "configure", seats: MAX_SEATS }));
    onClick("#leave", () => {
      this.#leaving = true;
      connection.forget("ready");
      connection.deliver({ type: "leave" });
    });
    onClick("#invite-link", (input) => /** @type {HTMLInputElement} */ (input).select());
    bindSharing("#copy-link", "#share-link", { text: gettext("Race me at solitaire"), url });
  }

  /** @param {Race} race */
  show({ players, phase, first_to, head_start, terms_version }) {
    const me = players.find((player) => player.you);
    const full = players.length === 2;
    if (this.#leaving && (!me || phase === "cancelled") && !this.#hasLeft) {
      this.#hasLeft = true;
      location.assign("/");
    }
    if (players.length !== this.#players.length) {
      write("#lobby-problem", "");
      write("#lobby-note", this.#leaving ? "" : noteOnEmptySeat(this.#players, players));
    }
    if (terms_version !== this.#termsVersion && full)
      write("#lobby-note", gettext("The race has been changed. Have a look, then get ready."));
    this.#termsVersion = terms_version;
    if (phase === "lobby") this.naming.show(me, !full);
    write(
      "#terms-words",
      [lengthWords(first_to), headStartWords(head_start, players)].filter(Boolean).join(" · "),
    );
    find("#change-terms").hidden = !me;
    this.#players = players;
    this.#ready = me?.ready ?? false;

    const joinHadFocus = document.activeElement === find("#join");
    write("#lobby-title", title(players, me));
    const openSeat = element(
      "li",
      { class: "open" },
      icon("user"),
      me ? gettext("Waiting for a friend…") : gettext("This seat is yours if you want it"),
    );
    find("#seats").replaceChildren(...players.map(seat), full ? "" : openSeat);
    find("#join").hidden = Boolean(me) || full;
    find("#leave").hidden = !me;
    find("#ready").hidden = !me || !(full || this.#ready);
    write("#ready", this.#ready ? gettext("Not ready yet") : gettext("I’m ready"));
    find("#ready").classList.toggle("primary", full && !this.#ready);
    find("#free-seat").hidden = !(full && me?.seat === 0);
    find("#invite").hidden = find("#company").hidden = !me || full;
    if (joinHadFocus && me) find("#ready").focus();
  }
}

/** @param {Racer[]} before @param {Racer[]} after */
function noteOnEmptySeat(before, after) {
  const gone = before.find(({ seat }) => !after.some((player) => player.seat === seat));
  if (!gone) return "";
  return gone.you
    ? gettext("The host has freed your seat.")
    : gettext("%(name)s is no longer in the lobby.", { name: gone.name });
}

/** @param {Racer[]} players @param {Racer | undefined} me */
function title(players, me) {
  if (!players.length) return gettext("A friend invites you to a race");
  if (players.length < 2)
    return me
      ? gettext("Who are you racing?")
      : gettext("%(name)s invites you to a race", { name: players[0].name });
  if (!me) return gettext("Both seats are taken, but you can watch");
  return me.ready ? gettext("Waiting for your opponent") : gettext("Ready to race?");
}

/** @param {Racer} player */
function seat({ name, you, ready, connected }) {
  const badge = element("span", { class: "badge" }, gettext("Not ready"));
  if (!connected && !you) {
    badge.textContent = ready ? gettext("Ready, away") : gettext("Away");
  } else if (ready) {
    badge.classList.add("good");
    badge.replaceChildren(icon("check"), gettext("Ready"));
  }
  return element(
    "li",
    {},
    icon("user"),
    element("bdi", {}, name),
    you ? element("span", { class: "fine" }, gettext("you")) : "",
    badge,
  );
}
