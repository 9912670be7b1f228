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
  if (!document.querySelector(`meta[name=guest-claimed-by][content="${account}"]`)) return;
  // Of two tries at one deal, the account's own is kept.
  const own = savedGames(account).filter(({ moves }) => moves.length);
  save(account, ...savedGames("").filter(({ key }) => !own.some((game) => game.key === key)));
  forget("undo.games.");
  for (const place of keysUnder(placeFor(""))) {
    remember(place.replace(placeFor(""), placeFor(account)), { ...recall(place), account });
    forget(place);
  }
}
