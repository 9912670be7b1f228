/** A guest's games with undo, once an account has logged in: they move only when it says they are its own. */

import { forget, keysUnder, recall, remember } from "../storage.js";
import { placeFor } from "./outbox.js";
import { accountNow, save, savedGames } from "./saved.js";

/** Whether a guest has begun or played anything that only this browser holds. */
export function hasGuestGames() {
  return savedGames("").some(({ moves }) => moves.length) || keysUnder(placeFor("")).length > 0;
}

export function settleGuestGames() {
  const account = accountNow();
  if (!account || !hasGuestGames()) return;
  const question = document.querySelector("#guest-question");
  if (question instanceof HTMLTemplateElement) question.replaceWith(question.content);
  document.querySelector("#claim-undo")?.removeAttribute("hidden");
  if (!document.querySelector(`meta[name=guest-claimed-by][content="${account}"]`)) return;
  // Of two tries at one deal, the one that got further is kept.
  const own = savedGames(account);
  const isBehind = (/** @type {import("./saved.js").Saved} */ { key, cleared, moves }) =>
    own.some(
      (game) =>
        game.key === key && (game.cleared - cleared || game.moves.length - moves.length) >= 0,
    );
  save(account, ...savedGames("").filter((game) => !isBehind(game)));
  forget("undo.games.");
  for (const place of keysUnder(placeFor(""))) {
    remember(place.replace(placeFor(""), placeFor(account)), { ...recall(place), account });
    forget(place);
  }
}
