/** What the service worker shows in place of a page that needs the server. */

import { bindDialogs } from "../dialogs.js";
import { find, onClick, write } from "../dom.js";
import { gettext, ngettext } from "../i18n.js";
import { reloadWhenOutdated } from "../offline/stored-page.js";
import { waiting } from "../practice/outbox.js";
import { gameToContinue } from "../practice/saved.js";
import { chosenRules, onChoice } from "./rules-picker.js";

const game = gameToContinue();
if (game) {
  find("#with-undo").hidden = false;
  find("#with-undo").setAttribute("href", game.url);
  write("#with-undo .fine", gettext("%(rules)s · %(cleared)s of %(total)s cleared", { rules: game.title, cleared: game.cleared, total: game.toClear }));
}
const unsent = new Set(waiting().map((place) => place.replace(/\.won$/, ""))).size;
if (unsent) write("#unsent", ngettext("%(count)s game is waiting to join your statistics.", "%(count)s games are waiting to join your statistics.", unsent));
find("#needs-server").hidden = location.pathname === "/";
onChoice(() => {
  const { rules, difficulty } = chosenRules();
  const query = new URLSearchParams({ rules, ...(difficulty && { difficulty }) });
  find("#practise").setAttribute("href", `/practice?${query}`);
});
onClick("#retry", () => location.reload());
addEventListener("online", () => location.reload());
reloadWhenOutdated();
bindDialogs();
