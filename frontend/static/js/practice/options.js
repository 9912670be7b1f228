/** The switches in the menu of a table with undo, which this browser remembers. */

import { find } from "../dom.js";
import { setting } from "../settings.js";
import { recall, remember } from "../storage.js";

/** @param {string} name @param {HTMLElement} part what it shows */
function bindSwitch(name, part) {
  /** @type {HTMLInputElement} */
  const input = find(`#with-${name}`);
  input.addEventListener("change", () => {
    remember(`undo.${name}`, input.checked);
    part.hidden = !input.checked;
  });
  input.checked = recall(`undo.${name}`) !== false;
  part.hidden = !input.checked;
}

export function bindOptions() {
  bindSwitch("clock", find("#scoreboard .own-clock"));
  bindSwitch("light", find("#light"));
}

/** Whether the ending tells the time. The setting that hides every clock promises that it does. */
export function isTimed() {
  return setting("clock") === "hidden" || recall("undo.clock") !== false;
}

/** @param {boolean} shown */
export function showCountsPanel(shown) {
  find("#counts").hidden = !shown;
  find("#count").setAttribute("aria-expanded", String(shown));
}
