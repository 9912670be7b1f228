import { find, onClick } from "../dom.js";
import { gettext } from "../i18n.js";
import "../local-time.js";
import { listen } from "../live/own-socket.js";
import { bindSharing } from "../share.js";
import { refresh, regularly, show } from "../social/refresh.js";

/** @type {HTMLInputElement} */
const link = find("#club-link");
/** @type {HTMLTemplateElement} */
const joining = find("[data-join-room]");
/** Each member's page asks less often in a larger club, so that together they ask no more. */
const FEW_MEMBERS = 25;

onClick("#club-link", () => link.select());
bindSharing("#copy-link", "#share-link", {
  text: gettext("Join my Pyramid Solitaire club"),
  url: link.value,
});
regularly(refresh, Math.max(1, Number(joining.dataset.members) / FEW_MEMBERS));
listen(({ invitation }) => {
  if (invitation?.club !== joining.dataset.joinRoom || !document.querySelector("#room-rules"))
    return;
  show("club-room", joining.content.cloneNode(true), find("#social-problem"));
});
