/** Cards cleared over time, with a cursor and a pin for the move that matters. */

import { element, svgElement } from "../dom.js";
import { formatTime, gettext, sentences } from "../i18n.js";
import { leadChanges } from "./timeline.js";

export class Chart {
  #cursor = element("div", { class: "chart-cursor" });
  #pin = element("div", { class: "chart-pin", hidden: "" });
  #length = 1;
  leadWords = "";

  /** @param {HTMLElement} container @param {number} toClear */
  constructor(container, toClear) {
    this.toClear = toClear;
    this.plot = svgElement("svg", {
      viewBox: `0 0 1000 ${toClear}`,
      preserveAspectRatio: "none",
      role: "img",
    });
    container.prepend(this.plot, this.#pin, this.#cursor);
  }

  /** @param {Track[]} tracks @param {Stop[]} stops @param {number | null} pinAt */
  draw(tracks, stops, pinAt) {
    this.#length = Math.max(1, stops[stops.length - 1].at);
    const [own, ...others] = tracks.map(({ cleared }, track) => {
      const steps = stops
        .filter(({ mover }) => mover === track)
        .map(
          ({ at, seqs }) => `H${(1000 * at) / this.#length}V${this.toClear - cleared[seqs[track]]}`,
        );
      return `M0 ${this.toClear}${steps.join("")}`;
    });
    const path = (/** @type {string} */ d, /** @type {string} */ kind) =>
      svgElement("path", { d, class: kind });
    const lines = [
      path(`${own}V${this.toClear}z`, "area"),
      ...others.map((steps, at) => path(steps, at ? "field" : "series-2")).reverse(),
      path(own, "series-1"),
    ];
    const totals = tracks.map(({ name, cleared }) =>
      gettext("%(name)s: %(cleared)s of %(total)s.", {
        name,
        cleared: cleared.at(-1) ?? 0,
        total: this.toClear,
      }),
    );
    const changes = leadChanges(tracks, stops);
    const marks = changes.map(({ at }) =>
      path(`M${(1000 * at) / this.#length} 0V${this.toClear}`, "lead-change"),
    );
    const last = changes.at(-1);
    this.leadWords = last
      ? gettext("The lead last changed at %(time)s.", { time: formatTime(last.ms) })
      : "";
    this.plot.replaceChildren(...marks, ...lines);
    this.plot.setAttribute(
      "aria-label",
      sentences(gettext("Cards cleared over time."), ...totals, this.leadWords),
    );
    this.#pin.hidden = pinAt === null;
    this.#pin.style.left = `${(100 * (pinAt ?? 0)) / this.#length}%`;
  }

  /** @param {number} at */
  moveCursor(at) {
    this.#cursor.style.left = `${(100 * at) / this.#length}%`;
  }
}
