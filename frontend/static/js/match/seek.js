/** The wait for an opponent, in a dialog over whichever page asked. */

import { post, remove, request } from "../api.js";
import { element } from "../dom.js";
import { gettext, ngettext, sentences } from "../i18n.js";

/** @typedef {{seeking?: boolean, race: string | null, game: string | null, others?: number, racing?: number, alone_in_ms?: number}} Seek */

const PATH = "/api/v1/match";
// A seek lapses after five seconds with no socket and no request.
const ASK_EVERY_MS = 2000;
const TICK_MS = 250;

/** Seek until the player is matched and leaves this page, or cancels. @param {string} [note] why they are seeking */
export async function seek(note = "") {
  if (document.querySelector("#seeking")) return;
  const first = await post(`${PATH}?figures`);
  const refusal = await new Promise((resolve) => new Wait(note, resolve).take(first));
  if (refusal) throw refusal;
}

class Wait {
  #aloneAt = Infinity;
  #isOver = false;
  #isLeaving = false;
  #figures = element("p", { id: "seeking-figures", class: "muted", role: "status" });
  #next = element("p", { id: "seeking-next", class: "fine" });
  #problem = element("p", { class: "notice error", role: "alert" });
  #cancel = element("button", { type: "button", class: "button wide" }, gettext("Cancel"));
  #listening = new AbortController();

  /** @param {string} note @param {(refusal?: Error) => void} onEnd */
  constructor(note, onEnd) {
    this.onEnd = onEnd;
    const title = element(
      "h2",
      { id: "seeking-title" },
      element("span", { class: "spinner", "aria-hidden": "true" }),
      " ",
      gettext("Finding an opponent…"),
    );
    const stack = element(
      "div",
      { class: "stack" },
      title,
      element(
        "p",
        { class: note ? "notice warning" : "" },
        note || gettext("The rules are Classic."),
      ),
      this.#figures,
      this.#next,
      this.#problem,
      this.#cancel,
    );
    this.dialog = element(
      "dialog",
      { id: "seeking", class: "dialog centered", "aria-labelledby": "seeking-title" },
      stack,
    );
    // A stray tap beside it, or the second half of a double click, must not cancel.
    this.dialog.addEventListener("click", (event) => event.stopPropagation());
    this.#cancel.addEventListener("click", (event) => event.detail < 2 && this.dialog.close());
    this.dialog.addEventListener("close", () => this.#stop());
    addEventListener("pagehide", () => this.#stop(), { signal: this.#listening.signal });
    document.body.append(this.dialog);
    this.dialog.showModal();

    this.timers = [
      setInterval(() => this.#ask(), ASK_EVERY_MS),
      setInterval(() => this.#countDown(), TICK_MS),
    ];
    // It only brings the news sooner, so one that fails is not opened again.
    this.socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/v1/me`);
    this.socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.type === "match") this.take(message);
      if (message.code === "banned") this.#stop(new Error(message.message));
    };
  }

  /** @param {Seek} state */
  take({ race, game, others = 0, racing = 0, alone_in_ms }) {
    if (this.#isOver || this.#isLeaving) return;
    if (race || game) {
      this.#isLeaving = true;
      this.#cancel.hidden = true;
      this.#next.textContent = "";
      this.#figures.textContent = race
        ? gettext("Found one. Dealing the cards…")
        : gettext("You race the computer at your level.");
      return location.assign(race ? `/races/${race}` : `/games/${game}`);
    }
    if (alone_in_ms !== undefined) this.#aloneAt = Date.now() + alone_in_ms;
    const figures = sentences(
      others
        ? ngettext(
            "%(count)s other player is looking.",
            "%(count)s other players are looking.",
            others,
          )
        : gettext("Nobody else is looking just now."),
      racing > 0 &&
        ngettext("%(count)s player is racing.", "%(count)s players are racing.", racing),
    );
    if (figures !== this.#figures.textContent) this.#figures.textContent = figures;
    this.#countDown();
  }

  #countDown() {
    if (this.#isLeaving || this.#aloneAt === Infinity) return;
    const seconds = Math.max(1, Math.ceil((this.#aloneAt - Date.now()) / 1000));
    this.#next.textContent = this.#problem.textContent
      ? ""
      : ngettext(
          "If nobody comes in %(count)s second, you race the computer at your level.",
          "If nobody comes in %(count)s seconds, you race the computer at your level.",
          seconds,
        );
  }

  async #ask() {
    if (this.#isLeaving) return;
    try {
      /** @type {Seek} */
      let state = (await request(`${PATH}?figures`)).body;
      // It lapsed while the network was away.
      if (!state.seeking && !state.race && !state.game && !this.#isOver)
        state = await post(`${PATH}?figures`).catch((refusal) =>
          this.#stop(refusal).then(() => state),
        );
      this.#problem.textContent = "";
      if (this.#isOver && state.seeking) await remove(PATH);
      this.take(state);
    } catch (error) {
      this.#figures.textContent = "";
      this.#problem.textContent = /** @type {Error} */ (error).message;
    }
  }

  /** @param {Error} [refusal] */
  async #stop(refusal) {
    if (this.#isOver) return;
    this.#isOver = true;
    this.timers.forEach(clearInterval);
    this.#listening.abort();
    this.socket.close();
    this.dialog.remove();
    /** @type {Seek | null} */
    const last = this.#isLeaving ? null : await remove(PATH).catch(() => null);
    // Too late: the match was made, and someone may be waiting in it.
    if (last?.race || last?.game)
      location.assign(last.race ? `/races/${last.race}` : `/games/${last.game}`);
    this.onEnd(refusal);
  }
}
