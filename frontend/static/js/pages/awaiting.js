/** Reloads a page that is waiting for a deal, once the deal is no longer live. */

import { request } from "../api.js";
import { find } from "../dom.js";

const POLL_MS = { first: 2000, slowest: 15_000 };
const gameId = find("[data-awaits]").dataset.awaits;

/** @param {number} pause */
async function check(pause) {
  const answer = document.hidden
    ? null
    : await request(`/api/v1/games/${gameId}`).catch(() => null);
  if (answer?.body.seed) location.reload();
  else setTimeout(check, pause, Math.min(POLL_MS.slowest, pause * 1.1));
}

check(POLL_MS.first);
