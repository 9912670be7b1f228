import { find, onClick } from "../dom.js";
import { gettext } from "../i18n.js";
import { listen } from "../live/own-socket.js";
import { bindSharing } from "../share.js";
import { refresh, regularly } from "../social/refresh.js";

/** @type {HTMLInputElement} */
const link = find("#club-link");
let hasHeard = false;

onClick("#club-link", () => link.select());
bindSharing("#copy-link", "#share-link", {
  text: gettext("Join my Pyramid Solitaire club"),
  url: link.value,
});
regularly(refresh);
// News after the greeting may be of the club's room.
listen(() => (hasHeard ? refresh() : (hasHeard = true)));
