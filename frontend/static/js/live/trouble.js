/** The line under the table that says what is wrong. */

import { write } from "../dom.js";

const NOTICE_SHOWS_MS = 10_000;
const TROUBLE_SHOWS_AFTER_MS = 700;

let trouble = "";
let shown = "";
let notice = "";
let troubleTimer = 0;
let noticeTimer = 0;

const render = () => write("#trouble", shown || notice);

/** Show what lasts until it is mended, unless it is over at once. @param {string} text "" once all is well again */
export function showTrouble(text) {
  if (text === trouble) return;
  trouble = text;
  clearTimeout(troubleTimer);
  troubleTimer = setTimeout(
    () => {
      shown = text;
      render();
    },
    text ? TROUBLE_SHOWS_AFTER_MS : 0,
  );
}

/** Say for a while what has happened. @param {string} text "" to take it down */
export function tell(text) {
  notice = text;
  render();
  clearTimeout(noticeTimer);
  if (text) noticeTimer = setTimeout(tell, NOTICE_SHOWS_MS, "");
}
