import { start } from "../api.js";
import { bindDialogs } from "../dialogs.js";
import { find, onClick, onRequest, write } from "../dom.js";
import { gettext } from "../i18n.js";
import { drawLooseCards } from "../table/face.js";
import { chosenRules } from "./rules-picker.js";

const WAIT_SHOWS_AFTER_MS = 500;
// The date comes from the server's clock, and moves on if the page stays open past midnight.
const clockOffset = Date.parse(find("#daily").dataset.now ?? "") - Date.now();

/** @param {string} selector @param {() => Promise<void>} begin */
function startsOnClick(selector, begin) {
  onRequest(selector, () => {
    const timer = setTimeout(() => write("#waiting", gettext("Finding you a deal…")), WAIT_SHOWS_AFTER_MS);
    return begin().finally(() => {
      clearTimeout(timer);
      write("#waiting", "");
    });
  });
}

startsOnClick("#play", () => start("games", { rules: chosenRules().rules, winnable: chosenRules().winnable }));
startsOnClick("#race", () => start("races", { rules: chosenRules().rules }));
startsOnClick("#daily", () => start("games", { daily: new Date(Date.now() + clockOffset).toISOString().slice(0, 10) }));
onRequest("[data-pace]", (button) => start("games", { rules: chosenRules().rules, pace: button.dataset.pace }), "#pace-problem");
onClick("#practise", (link) => link.setAttribute("href", `/practice?${new URLSearchParams({ rules: chosenRules().rules })}`));
bindDialogs();
drawLooseCards();
