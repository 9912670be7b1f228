/** What the service worker shows in place of a page that needs the server. */

import { bindDialogs } from "../dialogs.js";
import { find, onClick, write } from "../dom.js";
import { ngettext } from "../i18n.js";
import { reloadWhenOutdated } from "../offline/stored-page.js";
import { offerNewGame, offerSavedGame, warnOfErasing } from "../practice/links.js";
import { waiting } from "../practice/outbox.js";
import { chosenRules, onChoice } from "./rules-picker.js";

offerSavedGame();
const unsent = new Set(waiting().map((place) => place.replace(/\.won$/, ""))).size;
if (unsent)
  write(
    "#unsent",
    ngettext(
      "%(count)s game is waiting to join your statistics.",
      "%(count)s games are waiting to join your statistics.",
      unsent,
    ),
  );
if (unsent || !find("#with-undo").hidden) warnOfErasing();
find("#needs-server").hidden = location.pathname === "/";
onChoice(() => offerNewGame(chosenRules()));
onClick("#retry", () => location.reload());
addEventListener("online", () => location.reload());
reloadWhenOutdated();
bindDialogs();
