/** A rule set, and any house rules on top of it. */

import { find, onClick, write } from "../dom.js";
import { PACK } from "./sheet.js";

/** @type {HTMLFormElement} */
const form = find("#rules-form");
const [set, passes] = ["set", "passes"].map(
  (name) => /** @type {HTMLSelectElement} */ (find(`[name=${name}]`, form)),
);
const switches = [...form.querySelectorAll("input")];
const usual = () => set.selectedOptions[0].dataset;
const takes = (/** @type {string} */ rule) =>
  usual().houseRules?.split(" ").includes(rule) ?? false;

/** @returns {{set: string, rules: string}} the rule set's name, and all of it as the API takes it */
export function chosenRules() {
  const options = switches.filter((box) => box.checked && !box.disabled).map((box) => box.name);
  if (passes.value !== usual().passes) options.unshift(`passes=${passes.value}`);
  return { set: set.value, rules: [set.value, ...options].join() };
}

/** Whether the layout alone is too little to go on. @param {Rules} layout of the chosen set */
export function needsStock(layout) {
  return (
    passes.value !== "unlimited" ||
    layout.draw > 1 ||
    layout.deck_size > PACK.length ||
    switches.some((box) => box.checked && box.name === "clear-all")
  );
}

/** What is not on offer is ignored. @param {string} rules */
export function setRules(rules) {
  const [name, ...asked] = rules.split(",");
  set.selectedIndex = Math.max(
    0,
    [...set.options].findIndex(({ value }) => value === name),
  );
  const options = asked.filter((option) => takes(option.split("=")[0]));
  passes.hidden = !takes("passes");
  passes.value =
    [...passes.options].find(({ value }) => options.includes(`passes=${value}`))?.value ??
    usual().passes ??
    "";
  for (const box of switches) {
    box.disabled = usual().switches?.split(" ").includes(box.name) ?? false;
    box.checked = box.disabled || options.includes(box.name);
    box.closest("label")?.toggleAttribute("hidden", !takes(box.name));
  }
  find("#more-rules").hidden = !usual().houseRules;
  showHouseRules(chosenRules().rules !== set.value);
}

/** @param {() => void} onChange */
export function bindRules(onChange) {
  onClick("#more-rules", () => showHouseRules(find("#house-rules").hidden));
  form.addEventListener("change", ({ target }) => {
    if (target === set) setRules(set.value);
    onChange();
  });
}

/** @param {boolean} shown */
function showHouseRules(shown) {
  find("#house-rules").hidden = !shown;
  find("#more-rules").setAttribute("aria-expanded", String(shown));
  // The set's own description would be untrue of house rules.
  write("#rules-line", shown || chosenRules().rules !== set.value ? "" : (usual().line ?? ""));
}
