/** Results wait here until the server has them. It counts a deal once, so sending one twice is harmless. */

import { post } from "../api.js";
import { canRemember, forget, keysUnder, recall, remember } from "../storage.js";
import { accountNow } from "./saved.js";

/** @typedef {{rules: string, played: number, won: number}} Tally */

const PREFIX = "undo.result.";
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @param {string} account @param {import("./saved.js").Saved} game @returns {Promise<Tally>} */
export function report(account, { key, state, rules, cards, moves }) {
  // A win has a place of its own, so that a later try at the deal cannot replace it.
  const place = `${placeFor(account)}${key}${state === "won" ? ".won" : ""}`;
  const result = { account, rules, cards, moves: [...moves] };
  remember(place, result);
  return send(place, result);
}

/** What the keys of a player's results start with. @param {string} account */
export function placeFor(account) {
  return `${PREFIX}${account}.`;
}

/** Each player's results wait for that player. */
export function waiting() {
  return keysUnder(placeFor(accountNow()));
}

/** @returns {Promise<number>} how many the server took */
export async function sendWaiting() {
  let sent = 0;
  for (const place of waiting()) {
    const result = recall(place);
    const fault =
      result &&
      (await send(place, result).then(
        () => void (sent += 1),
        (/** @type {Error} */ error) => error,
      ));
    if (fault && !isUnusable(fault)) break;
  }
  return sent;
}

/** Any other refusal may pass: a ban ends, a limit lifts, and a player logs in again. @param {Error} error */
export function isUnusable({ cause }) {
  return cause === 400 || cause === 413;
}

/**
 * One at a time, from every tab: a visitor's first result makes them a guest, and two at once would make two.
 * @param {() => Promise<Tally>} sending
 */
function inTurn(sending) {
  // Plain HTTP has no locks, and a browser that keeps nothing refuses them.
  const answer = queue.then(async () =>
    navigator.locks && canRemember() ? await navigator.locks.request(PREFIX, sending) : sending(),
  );
  queue = answer.catch(() => null);
  return answer;
}

/** @param {string} place @param {object} result */
async function send(place, result) {
  try {
    const tally = await inTurn(() => post("/api/v1/practice/games", result));
    forget(place);
    return tally;
  } catch (error) {
    if (isUnusable(/** @type {Error} */ (error))) forget(place);
    throw error;
  }
}
