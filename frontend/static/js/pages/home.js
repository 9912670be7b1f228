import { bindDialogs } from "../dialogs.js";
import { onClick, onRequest, write } from "../dom.js";
import { gettext } from "../i18n.js";
import { seek } from "../match/seek.js";
import { openDaily, start } from "../starting.js";
import { drawLooseCards } from "../table/face.js";
import { chosenRules } from "./rules-picker.js";

const WAIT_SHOWS_AFTER_MS = 500;

/** @param {string} selector @param {() => Promise<void>} begin */
function startsOnClick(selector, begin) {
  onRequest(selector, () => {
    // Time spent over a question is not a wait.
    const timer = setInterval(() => write("#waiting", document.querySelector("dialog[open]") ? "" : gettext("Finding you a deal…")), WAIT_SHOWS_AFTER_MS);
    return begin().finally(() => {
      clearInterval(timer);
      write("#waiting", "");
    });
  });
}

startsOnClick("#play", () => start("games", { rules: chosenRules().rules, winnable: chosenRules().winnable }));
startsOnClick("#race", () => start("races", { rules: chosenRules().rules, reuse: true }));
onRequest("#anyone", () => seek());
startsOnClick("#daily", openDaily);
onRequest("[data-pace]", (button) => start("games", { rules: chosenRules().rules, pace: button.dataset.pace }), "#pace-problem");
onClick("#practise", (link) => link.setAttribute("href", `/practice?${new URLSearchParams({ rules: chosenRules().rules })}`));
bindDialogs();
drawLooseCards();
