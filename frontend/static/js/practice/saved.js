/** Games with undo that this browser keeps. Each account has its own; a guest's go with the browser. */

import { forget, recall, remember } from "../storage.js";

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
 * @property {"open" | "won" | "given-up" | "left"} state
 */

/** More than one, so that Back and a second tab find their games too. */
const MAX_KEPT = 8;

/** The id of the account that was logged in on the last page from the server, or "" for a guest. @returns {string} */
export function accountNow() {
  return document.querySelector("meta[name=account]")?.getAttribute("content") ?? recall("account") ?? "";
}

/** Last played first. @param {string} account @returns {Saved[]} */
export function savedGames(account) {
  const games = recall(`undo.games.${account}`);
  return Array.isArray(games) ? games.filter((game) => Array.isArray(game?.cards) && Array.isArray(game.moves)) : [];
}

/** @param {string} account @param {Saved[]} games */
export function save(account, ...games) {
  const others = savedGames(account).filter(({ key }) => !games.some((game) => game.key === key));
  const all = [...games, ...others];
  // Looking at many deals must not push out the game that is going.
  remember(`undo.games.${account}`, all.filter((game, index) => index < MAX_KEPT || isGoing(game)));
}

/** @param {Saved} game */
export function isGoing({ state, moves }) {
  return state === "open" && moves.length > 0;
}

/** Note who is playing, for pages that the server does not send. As on the server, an account takes over the guest's games. */
export function noteAccount() {
  const account = accountNow();
  remember("account", account);
  if (!account || !savedGames("").length) return;
  save(account, ...savedGames(""));
  forget("undo.games.");
}

/** @returns {{url: string, title: string, cleared: number, toClear: number} | null} */
export function gameToContinue() {
  noteAccount();
  return savedGames(accountNow()).find(isGoing) ?? null;
}
