/** The panel of `parts/ending.html`, which says what happened and offers the next step. */

import { element, find, icon, onClick, whileBusy, write } from "../dom.js";
import { titled } from "../i18n.js";
import { celebrate } from "./motion.js";
import { announce } from "./narrator.js";
import { sound } from "./sounds.js";

/**
 * @typedef {object} Step A link, or a button whose failure is shown on the panel.
 * @property {string} label
 * @property {string} icon
 * @property {string} [href]
 * @property {(button: HTMLElement) => Promise<unknown> | void} [run]
 *
 * @typedef {object} Outcome
 * @property {string} title
 * @property {string} text
 * @property {boolean} won
 * @property {[string, string][]} figures
 * @property {Step[]} steps the likeliest first
 * @property {string} [note]
 */

export class Ending {
  #panel = find("#ending");
  #reopen = find("#show-ending");
  #title = "";
  #steps = "";

  constructor() {
    onClick("#hide-ending", () => this.#open(false));
    onClick("#show-ending", () => this.#open(true));
  }

  /**
   * May be called again as things change.
   * @param {Outcome} outcome @param {boolean} [justNow] false for a game that ended before this visit
   */
  show({ title, text, won, figures, steps, note = "" }, justNow = true) {
    this.#panel.classList.toggle("won", won);
    write("#ending-title", title);
    write("#ending-text", text);
    write("#ending-note", note);
    find("#ending-figures").replaceChildren(
      ...figures.map(([name, value]) => element("div", {}, element("dt", {}, name), element("dd", {}, value))),
    );
    this.#offer(steps);
    if (title === this.#title) return;
    this.#title = title;
    this.#open(true);
    announce(titled({ title, text }));
    if (justNow) sound(won ? "win" : "end");
    if (justNow && won) celebrate(this.#panel.parentElement ?? document.body);
  }

  /** For news that a closed panel would hide. */
  reopen() {
    if (this.#title && this.#panel.hidden) this.#open(true);
  }

  /** For a game that goes on after all, as when a move is undone, or for the next game. */
  hide() {
    this.#title = this.#steps = "";
    write("#ending-problem", "");
    this.#panel.hidden = this.#reopen.hidden = true;
    find("#table").inert = false;
  }

  /** @param {boolean} open */
  #open(open) {
    this.#panel.hidden = !open;
    this.#reopen.hidden = find("#table").inert = open;
    (open ? find("#ending-title") : this.#reopen).focus({ preventScroll: true });
  }

  /** @param {Step[]} steps */
  #offer(steps) {
    // Rebuilding the same buttons would drop a click or the focus.
    if (JSON.stringify(steps) === this.#steps) return;
    this.#steps = JSON.stringify(steps);
    const list = find("#ending-steps");
    const hadFocus = list.contains(document.activeElement);
    list.replaceChildren(...steps.map((step, index) => control(step, index ? "button" : "button primary")));
    if (hadFocus) find("#ending-title").focus();
  }
}

/** @param {Step} step @param {string} className */
function control({ label, icon: name, href, run }, className) {
  if (href) return element("a", { class: className, href }, icon(name), label);
  const button = element("button", { class: className, type: "button" }, icon(name), label);
  button.addEventListener("click", () => whileBusy(button, () => run?.(button), "#ending-problem"));
  return button;
}
