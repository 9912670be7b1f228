/** The switches in the menu of a table with undo, which this browser remembers. */

import { find } from "../dom.js";
import { onSettings, setting } from "../settings.js";
import { recall, remember } from "../storage.js";

/** @param {string} name @param {HTMLElement} part what it shows @param {() => boolean} usual for a player who has never chosen */
function bindSwitch(name, part, usual) {
  /** @type {HTMLInputElement} */
  const input = find(`#with-${name}`);
  const show = () => {
    input.checked = recall(`undo.${name}`) ?? usual();
    part.hidden = !input.checked;
  };
  input.addEventListener("change", () => {
    remember(`undo.${name}`, input.checked);
    part.hidden = !input.checked;
  });
  onSettings(show);
  show();
}

export function bindOptions() {
  const clock = find(".own-clock");
  // Here the switch decides, and the setting is only where it starts.
  clock.classList.remove("own-clock");
  bindSwitch("clock", clock, () => setting("clock") !== "hidden");
  bindSwitch("light", find("#light"), () => true);
}

/** Whether the ending tells the time. */
export function isTimed() {
  return recall("undo.clock") !== false;
}

/** @param {boolean} shown */
export function showCountsPanel(shown) {
  find("#counts").hidden = !shown;
  find("#count").setAttribute("aria-expanded", String(shown));
}
