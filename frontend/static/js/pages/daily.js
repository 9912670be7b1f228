/** The daily's page: starting an attempt, the countdown and the result to share. */

import { start } from "../api.js";
import { find, onRequest, write } from "../dom.js";
import { formatTime } from "../i18n.js";
import { bindSharing } from "../share.js";
import { drawLooseCards } from "../table/face.js";

// The server says how long is left, so the device's zone and clock setting do not matter.
const midnight = Date.now() + Number(find("#countdown").dataset.msLeft);
const text = document.getElementById("share-text")?.textContent;

function countDown() {
  const left = midnight - Date.now();
  write("#countdown", formatTime(left));
  find("#countdown").hidden = left <= 0;
  find("#next-daily").hidden = left > 0;
  if (left > 0) setTimeout(countDown, (left % 1000) + 1);
}

onRequest("#start", (button) => start("games", { daily: button.dataset.date }));
if (text) bindSharing("#copy", "#share", { text });
countDown();
drawLooseCards();
