/** The form of settings, on their page and in a table's dialog. Each control applies at once. */

import { find, write } from "./dom.js";
import { gettext } from "./i18n.js";
import { changeSetting, onSettings, setting, whereKept } from "./settings.js";
import { canRemember } from "./storage.js";

const form = find("#preferences-form");
const KEPT = {
  account: gettext("Kept with your account, on every device."),
  unsent: gettext("Kept here for now. They will reach your account when you are back online."),
  browser: canRemember()
    ? gettext("Kept in this browser.")
    : gettext("This browser is set to keep nothing, so they last only for this page."),
};

function show() {
  for (const input of form.querySelectorAll("input"))
    input.checked = setting(input.name) === input.value;
}

form.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement)
    changeSetting(target.name, target.checked ? target.value : (target.dataset.off ?? ""));
});
// A moment later, when a change is on its way to the account and no longer looks unsent.
const sayWhereKept = () => queueMicrotask(() => write("#preferences-kept", KEPT[whereKept()]));
for (const update of [show, sayWhereKept]) {
  onSettings(update);
  update();
}
