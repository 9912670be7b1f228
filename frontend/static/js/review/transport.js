/** Moves a cursor along a timeline: by buttons, keys and the scrubber, or by itself. */

import { bindShortcuts, find, icon } from "../dom.js";
import { pgettext } from "../i18n.js";

export class Transport {
  /** The stops that stepping lands on. @type {Stop[]} */
  #steps = [];
  #at = 0;
  #frame = 0;
  /** @type {HTMLInputElement} */
  #scrub = find("#scrub");
  /** @type {HTMLSelectElement} */
  #speed = find("#speed");

  /** @param {(at: number, byStep: boolean) => void} onMove */
  constructor(onMove) {
    this.onMove = onMove;
    bindShortcuts([
      ["#first", "Home", () => this.seek(0, true)],
      ["#previous", "ArrowLeft", () => this.seek(this.#steps[this.#index - 1]?.at ?? 0, true)],
      ["#play", " ", () => (this.#frame ? this.#pause() : this.play())],
      ["#next", "ArrowRight", () => this.seek(this.#steps[this.#index + 1]?.at ?? this.#end, true)],
      ["#last", "End", () => this.seek(this.#end, true)],
    ]);
    this.#scrub.addEventListener("input", () => this.seek(this.#scrub.valueAsNumber));
  }

  /** @param {Stop[]} steps */
  load(steps) {
    this.#steps = steps;
    this.#scrub.max = String(this.#end);
  }

  /** @param {number} at @param {boolean} [byStep] */
  seek(at, byStep = false) {
    this.#pause();
    this.#go(at, byStep);
  }

  play() {
    this.seek(this.#at < this.#end ? this.#at : 0);
    let then = performance.now();
    const tick = () => {
      const now = performance.now();
      this.#go(Math.min(this.#end, this.#at + (now - then) * Number(this.#speed.value)), false);
      then = now;
      if (this.#at < this.#end) this.#frame = requestAnimationFrame(tick);
      else this.#pause();
    };
    this.#frame = requestAnimationFrame(tick);
    label("pause", pgettext("replay", "Pause"));
  }

  get #end() {
    return this.#steps[this.#steps.length - 1].at;
  }

  get #index() {
    return this.#steps.findLastIndex(({ at }) => at <= this.#at);
  }

  #pause() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    label("play", pgettext("replay", "Play"));
  }

  /** @param {number} at @param {boolean} byStep */
  #go(at, byStep) {
    this.#at = at;
    this.#scrub.value = String(at);
    this.onMove(at, byStep);
  }
}

/** @param {string} iconName @param {string} action */
function label(iconName, action) {
  const button = find("#play");
  if (button.getAttribute("aria-label") === action) return;
  button.setAttribute("aria-label", action);
  button.replaceChildren(icon(iconName));
}
