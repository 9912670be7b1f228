/** The front page's rules picker, which remembers its choice. The chosen row describes the rules in force. */

import { find, write } from "../dom.js";
import { gettext, ngettext, sentences } from "../i18n.js";
import { recall, remember } from "../storage.js";

/** Each house rule's name in a title, and its sentence. */
const SWITCHES = {
  "open-stock": [gettext("open stock"), gettext("The stock’s top card plays too.")],
  overlap: [gettext("overlap"), gettext("A card pairs with its only cover.")],
  "clear-all": [gettext("clear all"), gettext("Clear the stock and waste too.")],
};

/** @type {HTMLFormElement} */
const form = find("#rules-form");
/** @type {HTMLSelectElement} */
const passes = find("[name=passes]", form);
const field = (/** @type {string} */ selector) => /** @type {HTMLInputElement} */ (find(selector, form));
const checkbox = (/** @type {string} */ name) => field(`[name=${name}]`);
const chosenSet = () => field("[name=set]:checked");
/** Each row, with what it says under no house rules. */
const rows = [...form.querySelectorAll(".rule-set")].map((row) => {
  const [set, badge, line] = ["input", ".badge", ".fine"].map((part) => find(part, row));
  return { set, badge, line, usualOdds: badge.textContent, usualLine: line.textContent };
});

/** The choice as the API takes it, and in words. */
export function chosenRules() {
  const set = chosenSet();
  const takesHouseRules = set.hasAttribute("data-house-rules");
  const options = switchedOn().filter(([name]) => !isBuiltIn(name)).map(([name, [title]]) => [name, title]);
  const passCount = Number(passes.value) ? ngettext("%(count)s pass", "%(count)s passes", Number(passes.value)) : gettext("unlimited passes");
  if (passes.value && passes.value !== set.dataset.passes) options.unshift([`passes=${passes.value}`, passCount]);
  const chosen = [[set.value, set.dataset.title], ...(takesHouseRules ? options : [])];
  const winnable = checkbox("winnable").checked;
  return { rules: chosen.map(([name]) => name).join(), title: chosen.map(([, words]) => words).join(", "), winnable, takesHouseRules };
}

function switchedOn() {
  return Object.entries(SWITCHES).filter(([name]) => checkbox(name).checked);
}

/** @param {string} name */
function isBuiltIn(name) {
  return chosenSet().dataset.switches?.split(" ").includes(name) ?? false;
}

/** Set the house rules, on top of what the chosen set has anyway. What is not on offer is ignored. @param {any} kept */
function setHouseRules(kept) {
  for (const name of Object.keys(SWITCHES)) {
    checkbox(name).disabled = isBuiltIn(name);
    checkbox(name).checked = isBuiltIn(name) || kept?.[name] === true;
  }
  passes.value = [...passes.options].some(({ value }) => value === kept?.passes) ? kept.passes : "";
}

/** House rules have measured odds only where they add up to another rule set. */
function describeHouseRules() {
  const count = passes.value || chosenSet().dataset.passes;
  const switches = switchedOn().map(([name]) => name).join(" ");
  const same = rows.find(({ set }) => set.hasAttribute("data-house-rules") && set.dataset.passes === count && set.dataset.switches === switches);
  const stock = Number(count)
    ? ngettext("%(count)s pass through the stock.", "%(count)s passes through the stock.", Number(count))
    : gettext("Go through the stock as often as you like.");
  return [same?.usualOdds ?? gettext("Odds unknown"), sentences(stock, ...switchedOn().map(([, [, sentence]]) => sentence))];
}

function show() {
  const { rules, title, winnable, takesHouseRules } = chosenRules();
  write("#choice", [title, winnable ? gettext("Winnable deals") : gettext("Plain shuffle")].join(" · "));
  find("#house-rules").toggleAttribute("disabled", !takesHouseRules);
  find("#no-house-rules").hidden = takesHouseRules;
  for (const { set, badge, line, usualOdds, usualLine } of rows) {
    const changed = set === chosenSet() && rules !== chosenSet().value;
    [badge.textContent, line.textContent] = changed ? describeHouseRules() : [usualOdds, usualLine];
  }
}

const kept = recall("rules");
for (const input of form.querySelectorAll("input")) if (input.name === "set" && input.value === kept?.set) input.checked = true;
checkbox("winnable").checked = kept?.winnable !== false;
setHouseRules(chosenSet().hasAttribute("data-house-rules") ? kept : null);
show();
form.addEventListener("change", ({ target }) => {
  if (target === chosenSet()) setHouseRules(null);
  const checked = [...Object.keys(SWITCHES), "winnable"].map((name) => [name, checkbox(name).checked]);
  remember("rules", { set: chosenSet().value, passes: passes.value, ...Object.fromEntries(checked) });
  show();
});
