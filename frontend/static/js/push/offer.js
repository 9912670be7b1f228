/** Offers one kind of notification where it would help, until the player has answered. */

import { find, onClick, onRequest, write } from "../dom.js";
import { gettext } from "../i18n.js";
import { recall, remember } from "../storage.js";
import { choose, chosenKinds, isBlocked, isPossible } from "./subscription.js";

const offer = find("#push-offer");
const { kind = "" } = offer.dataset;
const ANSWERED = `push-declined.${kind}`;

async function show() {
  offer.hidden = (await chosenKinds()).includes(kind);
}

async function accept() {
  await choose(kind, true);
  write("#push-question", gettext("We will tell you. You can change that in Settings."));
  find(".cluster", offer).hidden = true;
  find("#push-question").focus();
}

onRequest("#push-yes", accept, "#push-problem");
onClick("#push-no", () => {
  remember(ANSWERED, true);
  offer.hidden = true;
});
if (isPossible && !isBlocked() && !recall(ANSWERED)) show().catch(() => null);
