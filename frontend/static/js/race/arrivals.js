/** Tells someone who is waiting in a lobby, perhaps in another tab, that a player has come. */

import { gettext } from "../i18n.js";
import { sound } from "../table/sounds.js";

const TITLE_MS = 5000;
const usualTitle = document.title;
let timer = 0;

/** @param {string} name */
export function noteArrival(name) {
  sound("arrival");
  document.title = "● " + gettext("%(name)s has joined.", { name });
  restoreOnceSeen();
}

function restoreOnceSeen() {
  clearTimeout(timer);
  if (!document.hidden) timer = setTimeout(() => (document.title = usualTitle), TITLE_MS);
}

document.addEventListener("visibilitychange", restoreOnceSeen);
