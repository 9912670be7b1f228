/** The front page's rules picker, which remembers its choice. */

import { find, write } from "../dom.js";
import { gettext, ngettext } from "../i18n.js";
import { recall, remember } from "../storage.js";

const SWITCHES = { "open-stock": gettext("open stock"), overlap: gettext("overlap"), "clear-all": gettext("clear all") };

/** @type {HTMLFormElement} */
const form = find("#rules-form");
/** @type {HTMLSelectElement} */
const passes = find("[name=passes]", form);
const field = (/** @type {string} */ selector) => /** @type {HTMLInputElement} */ (find(selector, form));
const checkbox = (/** @type {string} */ name) => field(`[name=${name}]`);

/** The choice as the API takes it, and in words. */
export function chosenRules() {
  const set = field("[name=set]:checked");
  const takesHouseRules = set.hasAttribute("data-house-rules");
  const options = Object.entries(SWITCHES).filter(([name]) => checkbox(name).checked);
  const passCount = Number(passes.value) ? ngettext("%(count)s pass", "%(count)s passes", Number(passes.value)) : gettext("unlimited passes");
  if (passes.value) options.unshift([`passes=${passes.value}`, passCount]);
  const chosen = [[set.value, set.dataset.title], ...(takesHouseRules ? options : [])];
  const winnable = checkbox("winnable").checked;
  return { rules: chosen.map(([name]) => name).join(), title: chosen.map(([, words]) => words).join(", "), winnable, takesHouseRules };
}

/** Whatever is not a choice on offer is left at its default. @param {any} kept */
function restore(kept) {
  for (const input of form.querySelectorAll("input")) {
    if (input.type === "radio" && input.value === kept?.set) input.checked = true;
    else if (typeof kept?.[input.name] === "boolean") input.checked = kept[input.name];
  }
  for (const option of passes.options) if (option.value === kept?.passes) option.selected = true;
}

function show() {
  const { title, winnable, takesHouseRules } = chosenRules();
  write("#choice", [title, winnable ? gettext("Winnable deals") : gettext("Plain shuffle")].join(" · "));
  find("#house-rules").toggleAttribute("disabled", !takesHouseRules);
  find("#no-house-rules").hidden = takesHouseRules;
}

restore(recall("rules"));
show();
form.addEventListener("change", () => {
  const checked = [...Object.keys(SWITCHES), "winnable"].map((name) => [name, checkbox(name).checked]);
  remember("rules", { set: field("[name=set]:checked").value, passes: passes.value, ...Object.fromEntries(checked) });
  show();
});
