/** The picker of a game and its rules, which remembers its choice. The chosen row describes the rules in force. */

import { find, pageData, write } from "../dom.js";
import { gettext, ngettext, sentences } from "../i18n.js";
import { recall, remember } from "../storage.js";

/** Each house rule's name in a title, and its sentence. */
const SWITCHES = {
  "open-stock": [gettext("open stock"), gettext("The stock’s top card plays too.")],
  overlap: [gettext("overlap"), gettext("A card pairs with its only cover.")],
  "clear-all": [gettext("clear all"), gettext("Clear the stock and waste too.")],
};
/** Groups of radio buttons, each stored under its name. Pyramid's rule sets are `set`. */
const GROUPS = ["game", "set", "golf", "difficulty"];

/** @type {HTMLFormElement} */
const form = find("#rules-form");
/** @type {HTMLSelectElement} */
const passes = find("[name=passes]", form);
const field = (/** @type {string} */ selector) =>
  /** @type {HTMLInputElement} */ (find(selector, form));
const checkbox = (/** @type {string} */ name) => field(`[name=${name}]`);
const chosenIn = (/** @type {string} */ group) => field(`[name=${group}]:checked`);
const takes = (/** @type {string} */ name) =>
  chosenIn("set").dataset.takes?.split(" ").includes(name) ?? false;
const isBuiltIn = (/** @type {string} */ name) =>
  chosenIn("set").dataset.switches?.split(" ").includes(name) ?? false;
const switchedOn = () => Object.entries(SWITCHES).filter(([name]) => checkbox(name).checked);
/** Each of Pyramid's rows, with what it says under no house rules. */
const rows = [...form.querySelectorAll(".rule-set:has([name=set])")].map((row) => {
  const [set, badge, line] = ["input", ".badge", ".fine"].map((part) => find(part, row));
  return { set, badge, line, usualOdds: badge.textContent, usualLine: line.textContent };
});

/** The choice as the API takes it, and in words. */
export function chosenRules() {
  const game = chosenIn("game").value;
  const set = chosenIn(game === "pyramid" ? "set" : game);
  const chosen = [[set.value, set.dataset.title], ...(game === "pyramid" ? houseRules() : [])];
  const rules = chosen.map(([name]) => name).join();
  // Where the box is not offered, every deal is winnable.
  const winnable =
    checkbox("winnable").checked || checkbox("winnable").closest("[hidden]") !== null;
  const isGraded = rules === "classic" && winnable;
  return {
    game,
    rules,
    title: chosen.map(([, words]) => words).join(", "),
    winnable,
    isGraded,
    difficulty: (isGraded && chosenIn("difficulty").value) || null,
  };
}

/** @param {() => unknown} listener called now, and after each change */
export function onChoice(listener) {
  form.addEventListener("change", () => listener());
  listener();
}

/** @param {string} game */
export function chooseGame(game) {
  check("game", game);
  form.dispatchEvent(new Event("change"));
}

/** For this page only, until the player chooses something. @param {string} game */
export function showGame(game) {
  check("game", game);
  show();
}

/** What is added to Pyramid's rule set, each as its spelling and its words. */
function houseRules() {
  const options = switchedOn()
    .filter(([name]) => !isBuiltIn(name))
    .map(([name, [title]]) => [name, title]);
  const passCount = Number(passes.value)
    ? ngettext("%(count)s pass", "%(count)s passes", Number(passes.value))
    : gettext("unlimited passes");
  return passes.value && passes.value !== chosenIn("set").dataset.passes
    ? [[`passes=${passes.value}`, passCount], ...options]
    : options;
}

/** What is not on offer is ignored. @param {string} group @param {unknown} value */
function check(group, value) {
  for (const input of form.querySelectorAll("input"))
    if (input.name === group && input.value === value) input.checked = true;
}

/** Set the house rules, on top of what the chosen set has anyway. @param {any} kept */
function setHouseRules(kept) {
  for (const name of Object.keys(SWITCHES)) {
    checkbox(name).disabled = isBuiltIn(name) || !takes(name);
    checkbox(name).checked = isBuiltIn(name) || (takes(name) && kept?.[name] === true);
  }
  passes.disabled = !takes("passes");
  passes.value =
    takes("passes") && [...passes.options].some(({ value }) => value === kept?.passes)
      ? kept.passes
      : "";
  const refusal = takes("passes")
    ? gettext("Only the passes can change here")
    : gettext("They do not apply to this rule set");
  write("#no-house-rules", takes("overlap") ? "" : refusal);
}

/** The odds and the line of the chosen row. Only some house rules have had their odds measured. */
function describeHouseRules() {
  const count = passes.value || chosenIn("set").dataset.passes;
  const isDouble = chosenIn("set").value === "double";
  const key = [
    isDouble ? "double" : "classic",
    count,
    switchedOn()
      .map(([name]) => name)
      .join(" "),
  ].join("/");
  const stock = Number(count)
    ? ngettext(
        "%(count)s pass through the stock.",
        "%(count)s passes through the stock.",
        Number(count),
      )
    : gettext("Go through the stock as often as you like.");
  return [
    pageData("odds")[key] ?? gettext("Odds unknown"),
    sentences(
      isDouble && gettext("Two packs, nine rows."),
      stock,
      ...switchedOn().map(([, [, sentence]]) => sentence),
    ),
  ];
}

/** Anything on the page with `data-of` shows only for that game. */
function show() {
  const { game, title, winnable, isGraded, difficulty } = chosenRules();
  const graded = {
    easy: gettext("Easy deals"),
    medium: gettext("Medium deals"),
    hard: gettext("Hard deals"),
  }[difficulty ?? ""];
  if (document.querySelector("#choice"))
    write(
      "#choice",
      [title, graded ?? (winnable ? gettext("Winnable deals") : gettext("Plain shuffle"))].join(
        " · ",
      ),
    );
  for (const part of document.querySelectorAll("[data-of]"))
    part.toggleAttribute("hidden", part.getAttribute("data-of") !== game);
  find("#difficulty", form).toggleAttribute("disabled", !isGraded);
  for (const { set, badge, line, usualOdds, usualLine } of rows) {
    [badge.textContent, line.textContent] =
      set === chosenIn("set") && houseRules().length
        ? describeHouseRules()
        : [usualOdds, usualLine];
  }
}

const kept = recall("rules");
for (const group of GROUPS) check(group, kept?.[group]);
checkbox("winnable").checked = kept?.winnable !== false;
setHouseRules(kept);
show();
form.addEventListener("change", ({ target }) => {
  if (target === chosenIn("set")) setHouseRules(null);
  const checked = [...Object.keys(SWITCHES), "winnable"].map((name) => [
    name,
    checkbox(name).checked,
  ]);
  remember("rules", {
    ...Object.fromEntries([...GROUPS.map((group) => [group, chosenIn(group).value]), ...checked]),
    passes: passes.value,
  });
  show();
});
