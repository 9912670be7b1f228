/** The ways in to play with undo, on the front page and on its offline stand-in. */

import { find, write } from "../dom.js";
import { gettext } from "../i18n.js";
import { isKept } from "../storage.js";
import { settleGuestGames } from "./claiming.js";
import { accountNow, isGoing, savedGames } from "./saved.js";

/** @param {{rules: string, winnable: boolean, difficulty: string | null}} chosen in the picker */
export function offerNewGame({ rules, winnable, difficulty }) {
  const query = new URLSearchParams({
    rules,
    ...(difficulty && { difficulty }),
    ...(!winnable && { winnable: "0" }),
  });
  find("#practise").setAttribute("href", `/practice?${query}`);
}

/** Only the browser knows of one, and another tab may play on in it. */
export function offerSavedGame() {
  const show = () => {
    const game = savedGames(accountNow()).find(isGoing);
    find("#with-undo").hidden = !game;
    if (!game) return;
    find("#with-undo").setAttribute("href", game.url);
    write(
      "#with-undo .fine",
      gettext("%(rules)s · %(cleared)s of %(total)s cleared", {
        rules: game.title,
        cleared: game.cleared,
        total: game.toClear,
      }),
    );
  };
  for (const type of ["visibilitychange", "storage"]) addEventListener(type, show);
  settleGuestGames();
  show();
}

/** Say what the browser may erase, unless it has promised not to. */
export async function warnOfErasing() {
  find("#may-be-erased").hidden = await isKept();
}
