/** The daily's page: starting an attempt, the countdown and the result to share. */

import { find, icon, onRequest, write } from "../dom.js";
import { formatTime, gettext } from "../i18n.js";
import { nextDealAt } from "../local-time.js";
import { bindSharing } from "../share.js";
import { start } from "../starting.js";
import { drawLooseCards } from "../table/face.js";

const WAIT_SHOWS_AFTER_MS = 1500;
// The server says how long is left, so the device's zone and clock setting do not matter.
const midnight = Date.now() + Number(find("#countdown").dataset.msLeft);
const text = document.getElementById("share-text")?.textContent;
const startButton = document.getElementById("start");

function countDown() {
  const left = midnight - Date.now();
  write("#countdown", formatTime(left));
  find("#countdown").hidden = left <= 0;
  find("#next-deal").hidden = left <= 0;
  find("#next-daily").hidden = left > 0;
  if (left > 0) setTimeout(countDown, (left % 1000) + 1);
  else if (startButton?.dataset.date === "today") offerNewDay(startButton);
}

/** The page is now yesterday's. It is not reloaded, or every open one would ask at once. @param {HTMLElement} button */
function offerNewDay(button) {
  write("#which-daily", gettext("A past daily"));
  write("#standing", gettext("This day has ended, and a new deal is ready."));
  button.replaceChildren(icon("play"), gettext("Deal today’s cards"));
  button.classList.add("primary");
}

onRequest("#start", (button) => {
  const timer = setTimeout(
    () =>
      write("#waiting", gettext("Waiting for the cards. Your clock starts when they are dealt.")),
    WAIT_SHOWS_AFTER_MS,
  );
  return start("games", { daily: button.dataset.date }).finally(() => {
    clearTimeout(timer);
    write("#waiting", "");
  });
});
if (text) bindSharing("#copy", "#share", { text });
write("#next-deal", nextDealAt(midnight));
countDown();
drawLooseCards();
