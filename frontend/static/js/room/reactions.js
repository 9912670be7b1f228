/** A few fixed things to say, which a player can mute. */

import { element, find, onClick } from "../dom.js";
import { recall, remember } from "../storage.js";
import { everyone, nameOf } from "./standings.js";

const SHOWS_MS = 5000;
const MOST_SHOWN = 3;
/** Longer than the gap within which the server drops a second one. */
const REST_MS = 1500;

export class Reactions {
  /** @type {HTMLInputElement} */
  #mute = find("#mute-reactions");
  #heard = find("#heard");
  #sentAt = 0;

  /** @param {Connection} connection */
  constructor(connection) {
    this.#mute.checked = recall("reactions-muted") === true;
    this.#mute.addEventListener("change", () => {
      remember("reactions-muted", this.#mute.checked);
      this.#heard.replaceChildren();
    });
    onClick("[data-reaction]", ({ dataset }) => {
      if (Date.now() - this.#sentAt < REST_MS) return;
      this.#sentAt = Date.now();
      connection.send({ type: "react", reaction: dataset.reaction });
    });
  }

  /** @param {import("./standings.js").Round} round @param {{seat: number, reaction: string}[]} reactions */
  hear(round, reactions) {
    if (this.#mute.checked) return;
    for (const { seat, reaction } of reactions.slice(-MOST_SHOWN)) {
      const member = everyone(round).find((each) => each.seat === seat);
      const words = document.querySelector(
        `[data-reaction="${CSS.escape(reaction)}"]`,
      )?.textContent;
      if (!member || !words) continue;
      const bubble = this.#heard.appendChild(
        element("p", {}, element("bdi", {}, nameOf(member)), " ", element("strong", {}, words)),
      );
      setTimeout(() => bubble.remove(), SHOWS_MS);
      if (this.#heard.childElementCount > MOST_SHOWN) this.#heard.firstElementChild?.remove();
    }
  }
}
