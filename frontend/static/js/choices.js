/** What the player chose in the rules picker, for pages that start a game without it. */

import { recall } from "./storage.js";

/** @param {boolean} [otherwise] for a player who has never chosen @returns {boolean} */
export function wantsWinnable(otherwise = true) {
  const chosen = recall("rules")?.winnable;
  return typeof chosen === "boolean" ? chosen : otherwise;
}
