/** Dialogs open from buttons with `data-opens="ID"`, and close on a click outside them. */

import { find, onClick } from "./dom.js";

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @param {string} id */
export function openDialog(id) {
  closeDialogs();
  /** @type {HTMLDialogElement} */ (find(`#${id}`)).showModal();
}

export function bindDialogs() {
  onClick("[data-opens]", (button) => openDialog(button.dataset.opens ?? ""));
  document.addEventListener("click", ({ target, clientX, clientY }) => {
    if (!(target instanceof HTMLDialogElement)) return;
    const { left, right, top, bottom } = target.getBoundingClientRect();
    if (clientX < left || clientX > right || clientY < top || clientY > bottom) target.close();
  });
}
