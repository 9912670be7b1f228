/** The panel of `parts/ending.html`, which says what happened and offers the next step. */

import { element, find, icon, onClick, whileBusy, write } from "../dom.js";
import { sentences, titled } from "../i18n.js";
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
 * @typedef {{icon: string, text: string, href?: string}} Highlight Something to be glad of, such as a streak.
 * @typedef {[name: string, value: string, caption?: string]} Figure
 *
 * @typedef {object} Outcome
 * @property {string} title
 * @property {string} text
 * @property {boolean} won
 * @property {Figure[]} figures
 * @property {Step[]} steps the main one first
 * @property {"won" | "lost" | "even"} [mood] where `won` alone does not tell
 * @property {string} [kicker] a few words over the title
 * @property {string} [badge] a place, in the sun
 * @property {Highlight[]} [highlights]
 * @property {string} [note]
 * @property {string} [fair] the page that checks its deal, for the menu
 */

const SETTLE_MS = 400;
/** Letters that fit the sun at full size. */
const SHORT_BADGE = 4;

export class Ending {
  #panel = find("#ending");
  #reopen = find("#show-ending");
  #title = "";
  #steps = "";
  #mood = "";

  constructor() {
    onClick("#hide-ending", () => this.#open(false));
    onClick("#show-ending", () => this.#open(true));
  }

  /**
   * May be called again as more is known. The fanfare comes once for each mood.
   * @param {Outcome} outcome @param {boolean} [justNow] false for a game that ended before this visit
   */
  show(
    {
      title,
      text,
      won,
      figures,
      steps,
      mood = won ? "won" : "lost",
      kicker = "",
      badge = "",
      highlights = [],
      note = "",
      fair = "",
    },
    justNow = true,
  ) {
    write("#ending-kicker", kicker);
    write("#ending-title", title);
    write("#ending-text", text);
    write("#ending-badge", badge);
    find("#ending-badge").classList.toggle("long", badge.length > SHORT_BADGE);
    write("#ending-note", note);
    find("#ending-figures").replaceChildren(...figures.map(figure));
    const check = document.querySelector("#check-deal");
    check?.toggleAttribute("hidden", !fair);
    if (fair) check?.setAttribute("href", fair);
    this.#offer(steps);
    if (title !== this.#title)
      announce(kicker ? titled({ title: kicker, text: spoken(title, text) }) : spoken(title, text));
    this.#title = title;
    showHighlights(find("#ending-highlights"), highlights);
    if (mood === this.#mood) return;
    this.#mood = mood;
    for (const each of ["won", "lost"]) this.#panel.classList.toggle(each, each === mood);
    this.#open(true);
    if (justNow) sound(mood === "won" ? "win" : "end");
    if (justNow && mood === "won") celebrate(this.#panel.parentElement ?? document.body);
  }

  /** To show what lies behind it. */
  close() {
    this.#open(false);
  }

  /** For news that a closed panel would hide. */
  reopen() {
    if (this.#mood && this.#panel.hidden) this.#open(true);
  }

  /** For a game that goes on after all, as when a move is undone, or for the next game. */
  hide() {
    this.#title = this.#steps = this.#mood = "";
    write("#ending-problem", "");
    this.#panel.hidden = this.#reopen.hidden = true;
    document.querySelector("#check-deal")?.toggleAttribute("hidden", true);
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
    const list = find("#ending-steps");
    // A finger may be on its way to the button that was there.
    if (this.#steps) list.animate({ pointerEvents: ["none", "none"] }, SETTLE_MS);
    this.#steps = JSON.stringify(steps);
    write("#ending-problem", "");
    const hadFocus = list.contains(document.activeElement);
    list.replaceChildren(
      ...steps.map((step, index) => control(step, index ? "button quiet" : "button primary")),
    );
    if (hadFocus) find("#ending-title").focus();
  }
}

/** A screen reader hears each one once. @param {HTMLElement} list @param {Highlight[]} highlights */
export function showHighlights(list, highlights) {
  const before = [...list.children].map((item) => item.textContent);
  if (String(before) === String(highlights.map(({ text }) => text))) return;
  list.replaceChildren(
    ...highlights.map(({ icon: name, text, href }) =>
      element("li", {}, icon(name), element(href ? "a" : "span", href ? { href } : {}, text)),
    ),
  );
  for (const { text } of highlights) if (!before.includes(text)) announce(text);
}

/** A title may end its own sentence. @param {string} title @param {string} text */
function spoken(title, text) {
  return /[!?]$/.test(title) ? sentences(title, text) : titled({ title, text });
}

/** @param {Figure} figure */
function figure([name, value, caption]) {
  return element(
    "div",
    {},
    element("dt", {}, name),
    element("dd", {}, value, caption === undefined ? "" : element("small", {}, caption)),
  );
}

/** @param {Step} step @param {string} className */
function control({ label, icon: name, href, run }, className) {
  if (href) return element("a", { class: className, href }, icon(name), label);
  const button = element("button", { class: className, type: "button" }, icon(name), label);
  button.addEventListener("click", async () => {
    await whileBusy(button, () => run?.(button), "#ending-problem");
    if (find("#ending-problem").textContent) document.dispatchEvent(new Event("stepfailed"));
  });
  return button;
}
