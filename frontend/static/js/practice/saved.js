/** Games with undo that this browser keeps. Each account has its own, and so has the guest. */

import { recall, remember } from "../storage.js";

/**
 * @typedef {object} Saved
 * @property {string} key names the deal
 * @property {string} url
 * @property {string} rules
 * @property {string} title of the rules
 * @property {string[]} cards
 * @property {string[]} moves
 * @property {string[]} line one that wins the deal, if known
 * @property {number} cleared
 * @property {number} toClear
 * @property {number} ms on the clock
 * @property {number} undos
 * @property {number} hints
 * @property {boolean} [stuck] and so counted already
 * @property {"open" | "won" | "given-up" | "left"} state
 */

/** More than one, so that Back and a second tab find their games too. */
const MAX_KEPT = 8;

/** The id of the account that the server last said was logged in, or "" for a guest. */
export function accountNow() {
  return String(
    /** @type {Appearance} */ (Reflect.get(window, "appearance")).kept().account?.id ?? "",
  );
}

/** Last played first. @param {string} account @returns {Saved[]} */
export function savedGames(account) {
  const games = recall(`undo.games.${account}`);
  return Array.isArray(games)
    ? games.filter((game) => [game?.cards, game?.moves, game?.line].every(Array.isArray))
    : [];
}

/** @param {string} account @param {Saved[]} games */
export function save(account, ...games) {
  const others = savedGames(account).filter(({ key }) => !games.some((game) => game.key === key));
  const all = [...games, ...others];
  // Looking at many deals must not push out the game that is going.
  remember(
    `undo.games.${account}`,
    all.filter((game, index) => index < MAX_KEPT || isGoing(game)),
  );
}

/** @param {Saved} game */
export function isGoing({ state, moves }) {
  return state === "open" && moves.length > 0;
}
