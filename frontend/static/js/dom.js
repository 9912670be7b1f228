/** Finding, making and wiring elements. Text always goes in as text, never as markup. */

import { shortcutOf } from "./keyboard.js";

/**
 * The element that a page is known to have.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector @param {ParentNode} [within] @returns {T}
 */
export function find(selector, within = document) {
  const found = within.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {Record<string, string>} [attributes] @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  // Names, codes and keys are not words, and a browser's translator must leave them alone.
  const asWritten = /^(bdi|code|kbd)$/.test(tag) ? { translate: "no", ...attributes } : attributes;
  return fill(document.createElement(tag), asWritten, children);
}

/** @param {string} tag @param {Record<string, string>} attributes @param {Node[]} children */
export function svgElement(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @template {Element} T @param {T} made @param {Record<string, string>} attributes @param {(Node | string)[]} children */
function fill(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** A symbol of the page's sprite. @param {string} id @param {string} className */
export function symbol(id, className) {
  return svgElement(
    "svg",
    { class: className, "aria-hidden": "true" },
    svgElement("use", { href: `#${id}` }),
  );
}

/** @param {string} name */
export function icon(name) {
  return symbol(`icon-${name}`, "icon");
}

/** What a template passed with `json_script`. @param {string} id @returns {any} */
export function pageData(id) {
  return JSON.parse(find(`#${id}`).textContent ?? "");
}

/** Unchanged text is left alone, or a screen reader would repeat it. @param {string} selector @param {string | number} text */
export function write(selector, text) {
  setText(find(selector), String(text));
}

/** It keeps the text's node, as a new one has every `:has()` above it checked. @param {Element} target @param {string} text */
export function setText(target, text) {
  if (target.textContent === text) return;
  const { firstChild, lastChild } = target;
  if (text && firstChild instanceof Text && firstChild === lastChild) firstChild.data = text;
  else target.textContent = text;
}

/** @param {string} selector @param {(target: HTMLElement) => unknown} action for each element that matches */
export function onClick(selector, action) {
  for (const target of document.querySelectorAll(selector)) {
    target.addEventListener("click", () => action(/** @type {HTMLElement} */ (target)));
  }
}

/** Buttons that each have a key too. @param {[selector: string, key: string, action: () => unknown][]} controls */
export function bindShortcuts(controls) {
  for (const [selector, , action] of controls) onClick(selector, action);
  addEventListener("keydown", (event) => {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    const control = controls.find(([, own]) => own === shortcutOf(event));
    const taken =
      target instanceof Element && target.closest(key === " " ? "button, select" : "select");
    if (!control || taken || altKey || ctrlKey || metaKey || document.querySelector("dialog[open]"))
      return;
    event.preventDefault();
    control[2]();
  });
}

/** Like `onClick`, for a button that waits for the server. @param {string} selector @param {Action} action */
export function onRequest(selector, action, problem = "#problem") {
  onClick(selector, (button) => whileBusy(button, action, problem));
}

/**
 * Run `action` with a spinner on its button, ignoring more clicks meanwhile.
 * @typedef {(button: HTMLElement) => unknown} Action
 * @param {HTMLElement} button @param {Action} action @param {string} problem where a failure is shown
 */
export async function whileBusy(button, action, problem) {
  if (button.hasAttribute("aria-busy")) return;
  button.setAttribute("aria-busy", "true");
  write(problem, "");
  try {
    await action(button);
  } catch (error) {
    write(problem, /** @type {Error} */ (error).message);
  } finally {
    button.removeAttribute("aria-busy");
  }
}
