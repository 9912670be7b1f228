/** What a tab has played and the server has not stored, kept so that it outlives the tab. */

import { forget, keysUnder, recall, remember } from "../storage.js";

/** @typedef {{moves: string[], resigning: boolean}} Play Every move of the game, and whether it is then given up. */

const PREFIX = "unsent.";
/** Longer than any game stays open. */
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;
// Each tab has its own record, so that one which is in touch cannot erase what another still owes.
const TAB = Math.random().toString(36).slice(2);

/** @param {string} game @param {Play | null} play `null` once the server has it all */
export function keepUnsent(game, play) {
  const key = `${PREFIX}${game}.${TAB}`;
  if (play) remember(key, { ...play, at: Date.now() });
  else forget(key);
}

/** Take over what earlier tabs left of a game, the latest first. @param {string} game @returns {Play[]} */
export function takeUnsent(game) {
  const found = [];
  for (const key of keysUnder(PREFIX)) {
    const kept = recall(key);
    const usable = Array.isArray(kept?.moves) && Date.now() - kept.at < KEPT_MS;
    const taken = usable && key.startsWith(`${PREFIX}${game}.`);
    if (taken) found.push(kept);
    if (taken || !usable) forget(key);
  }
  return found.sort((a, b) => b.at - a.at);
}
