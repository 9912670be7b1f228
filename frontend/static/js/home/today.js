/** Keeps the front page true: at midnight, and when the player comes back to it. */

import { find, write } from "../dom.js";
import { nextDealAt } from "../local-time.js";
import { refresh } from "../social/refresh.js";

const DAY_MS = 86_400_000;
// A long timer would run late after a device has slept.
const LOOK_EVERY_MS = 30_000;

/** @type {HTMLElement | null} */
let today = null;
let midnight = 0;
let timer = 0;

function keepTime() {
  if (today !== find("#today")) readDay();
  const left = midnight - Date.now();
  clearTimeout(timer);
  timer = setTimeout(keepTime, Math.min(Math.max(left, 0) + 1, LOOK_EVERY_MS));
  if (left <= 0) turnDay();
}

/** The server says how long is left, so a device's wrong clock does not matter. */
function readDay() {
  today = document.getElementById("today");
  midnight = Date.now() + Number(today?.dataset.msLeft);
  if (document.querySelector("#next-deal")) write("#next-deal", nextDealAt(midnight));
}

/** Tomorrow came with the page, or every open one would ask at once. Later days need the server. */
function turnDay() {
  const tomorrow = document.querySelector("#tomorrow");
  midnight += DAY_MS;
  if (tomorrow instanceof HTMLTemplateElement) {
    today?.replaceChildren(tomorrow.content);
    tomorrow.remove();
  } else {
    for (const part of document.querySelectorAll(".dated")) part.remove();
    catchUp();
  }
}

async function catchUp() {
  await refresh();
  keepTime();
}

export function keepTrue() {
  keepTime();
  for (const type of ["visibilitychange", "online"]) {
    addEventListener(type, () => {
      keepTime();
      catchUp();
    });
  }
}
