/** The question that comes before a game is given up for another. */

import { element, icon } from "./dom.js";
import { gettext, ngettext, sentences } from "./i18n.js";

/**
 * @param {{title: string, cleared: number, toClear: number, cost: string, keep: string, drop: string}} words `keep` and `drop` are the buttons
 * @returns {Promise<string>} "continue", "give-up", or "" if it was closed
 */
export function askAboutOpenGame({ title, cleared, toClear, cost, keep, drop }) {
  const progress = ngettext(
    "You have cleared %(cleared)s of %(count)s card.",
    "You have cleared %(cleared)s of %(count)s cards.",
    toClear,
    { cleared },
  );
  const dialog = element(
    "dialog",
    {
      id: "open-game",
      class: "dialog",
      "aria-labelledby": "open-game-title",
      "aria-describedby": "open-game-text",
    },
    element(
      "form",
      { method: "dialog", class: "dialog-head" },
      element("h2", { id: "open-game-title" }, title),
      element(
        "button",
        { class: "button quiet square", "aria-label": gettext("Close") },
        icon("close"),
      ),
    ),
    element("p", { id: "open-game-text", class: "muted" }, sentences(progress, cost)),
    element(
      "form",
      { method: "dialog", class: "cluster" },
      element("button", { class: "button primary", value: "continue", autofocus: "" }, keep),
      element("button", { class: "button danger", value: "give-up" }, drop),
    ),
  );
  dialog.addEventListener("click", (event) => {
    // The second half of a double click may land on a button that has only just appeared.
    if (event.detail < 2) return;
    event.preventDefault();
    event.stopPropagation();
  });
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
}
