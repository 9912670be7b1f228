/** A switch for each kind of notification. */

import { find, write } from "../dom.js";
import { remember } from "../storage.js";
import { choose, chosenKinds, isPossible } from "./subscription.js";

const form = find("#notifications");
const switches = [...form.querySelectorAll("input")];
/** Changes are sent in turn, so that the last one stands. */
let sending = Promise.resolve();
let waiting = 0;

async function show() {
  const kinds = await chosenKinds();
  if (waiting) return;
  for (const each of switches) [each.checked, each.disabled] = [kinds.includes(each.name), false];
}

/** @param {Error} error */
const tell = (error) => write("#push-problem", error.message);

form.addEventListener("change", ({ target }) => {
  const { name, checked } = /** @type {HTMLInputElement} */ (target);
  remember(`push-declined.${name}`, !checked);
  write("#push-problem", "");
  waiting++;
  sending = sending
    .then(() => choose(name, checked))
    .catch(tell)
    .then(() => (--waiting ? undefined : show()))
    .catch(tell);
});
for (const each of switches) each.disabled = true;
find("#push-impossible").hidden = isPossible;
if (isPossible) {
  show().catch(tell);
  addEventListener("focus", () => show().catch(() => null));
}
