/** Dialogs open from buttons with `data-opens="ID"`, and close on a click outside them. */

import { find, onClick } from "./dom.js";

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 12;

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @param {string} id */
export function openDialog(id) {
  closeDialogs();
  /** @type {HTMLDialogElement} */ (find(`#${id}`)).showModal();
}

/** When a press opens or closes a panel, a second would land on what has taken its place: perhaps a card. */
function ignoreSecondPresses() {
  /** @type {{panel: Element | null, event: MouseEvent} | null} */
  let first = null;
  addEventListener(
    "click",
    (event) => {
      if (!event.detail || !(event.target instanceof Element)) return;
      const panel = event.target.closest("dialog, #ending, #play-on");
      if (first && first.panel !== panel && repeats(event, first.event)) {
        event.preventDefault();
        event.stopImmediatePropagation();
      } else first = { panel, event };
    },
    true,
  );
}

/** Not every touch screen counts its taps. @param {MouseEvent} event @param {MouseEvent} first */
function repeats({ detail, timeStamp, x, y }, first) {
  const isClose =
    timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP_PX;
  return detail > 1 || (isClose && navigator.maxTouchPoints > 0);
}

export function bindDialogs() {
  ignoreSecondPresses();
  onClick("[data-opens]", (button) => openDialog(button.dataset.opens ?? ""));
  document.addEventListener("click", ({ target, clientX, clientY }) => {
    if (!(target instanceof HTMLDialogElement)) return;
    const { left, right, top, bottom } = target.getBoundingClientRect();
    if (clientX < left || clientX > right || clientY < top || clientY > bottom) target.close();
  });
}
