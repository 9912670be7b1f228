/** A room's people as rows, and its podium. */

import { element, icon } from "../dom.js";
import { gettext, ngettext } from "../i18n.js";
import { nameOf } from "./standings.js";
import { noteOn } from "./words.js";

/** @typedef {import("./standings.js").Round} Round @typedef {import("./standings.js").Row} Row */

const PODIUM = 3;
const MOST_ON_PODIUM = 5;

/** Rows are kept and changed in place, so that an update takes away neither a press nor the focus. */
export class List {
  /** By player's name. @type {Map<string, HTMLElement>} */
  #rows = new Map();

  /** @param {HTMLElement} container @param {(name: string) => void} onChoose */
  constructor(container, onChoose) {
    this.container = container;
    this.onChoose = onChoose;
  }

  /** @param {Round} round @param {Row[]} rows @param {"round" | "all" | null} [points] which to show */
  show(round, rows, points = null) {
    const focused = document.activeElement;
    this.#rows = new Map(
      rows.map(({ member: { name } }) => [name, this.#rows.get(name) ?? this.#make(name)]),
    );
    const items = [...this.#rows.values()];
    rows.forEach((row, at) => fill(items[at], round, row, points));
    const { children } = this.container;
    if (items.length === children.length && items.every((item, at) => item === children[at]))
      return;
    this.container.replaceChildren(...items);
    if (focused instanceof HTMLElement && this.container.contains(focused))
      focused.focus({ preventScroll: true });
  }

  /** @param {string} name */
  #make(name) {
    const parts = ["place", "who", "role", "note", "points"].map((part) =>
      element(part === "who" ? "bdi" : "span", { class: part }),
    );
    const row = element(
      "button",
      { type: "button", class: "person", "aria-haspopup": "dialog" },
      ...parts,
    );
    row.addEventListener("click", () => this.onChoose(name));
    return element("li", {}, row);
  }
}

/** @param {HTMLElement} item @param {Round} round @param {Row} row @param {"round" | "all" | null} points */
function fill(item, round, { member, place }, points) {
  const won = member.round_points === null ? "" : `+${member.round_points}`;
  const texts = [
    String(place ?? ""),
    nameOf(member),
    member.seat === (round.room.absent_host ?? round.host)
      ? gettext("host")
      : member.you
        ? gettext("you")
        : "",
    points === "all" && round.phase !== "racing" ? "" : noteOn(round, member),
    points === "all" ? pointsText(member.points) : points ? won : "",
  ];
  const row = /** @type {HTMLElement} */ (item.firstElementChild);
  texts.forEach(
    (text, at) => row.children[at].textContent === text || (row.children[at].textContent = text),
  );
  row.classList.toggle("you", member.you);
  row.classList.toggle("away", !member.connected || member.left);
  row.classList.toggle("cleared", member.status === "won" && points !== "all");
  row.style.setProperty("--done", points === "all" ? "0" : String(member.cleared / round.to_clear));
}

/** @param {number} count */
export const pointsText = (count) => ngettext("%(count)s point", "%(count)s points", count);

/** It repeats the top of the list, so screen readers are spared it. @param {HTMLElement} podium @param {Row[]} rows @param {(row: Row) => string} caption */
export function showPodium(podium, rows, caption) {
  const placed = rows.filter(({ place, member }) => place && place <= PODIUM && !member.void);
  // Those who tie stand there together, or none of them does.
  const top = placed.filter(({ place }) => place !== placed[MOST_ON_PODIUM]?.place);
  const key = JSON.stringify(top.map((row) => [row.place, nameOf(row.member), caption(row)]));
  podium.hidden = !top.length;
  if (podium.dataset.shown === key) return;
  podium.dataset.shown = key;
  const step = (/** @type {Row} */ row) =>
    element(
      "div",
      { class: `step place-${row.place}` },
      row.place === 1 ? icon("trophy") : "",
      element("bdi", {}, nameOf(row.member)),
      element("span", { class: "fine" }, caption(row)),
      element("strong", {}, String(row.place)),
    );
  podium.replaceChildren(...top.map(step));
}
