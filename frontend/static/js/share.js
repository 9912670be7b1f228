/** Copying and sharing. A phone on the same network gets plain HTTP, which has neither API. */

import { element, find, icon, onClick } from "./dom.js";
import { gettext } from "./i18n.js";

const CONFIRMATION_MS = 2000;

/** Copy `text`, and say so on the button for a moment. @param {HTMLElement} button @param {string} text */
export async function copy(button, text) {
  const copied = await (navigator.clipboard?.writeText(text) ?? Promise.reject(new Error())).then(
    () => true,
    () => copyBySelection(button, text),
  );
  if (!copied) {
    prompt(gettext("Copy this:"), text);
  } else if (!button.hasAttribute("data-copied")) {
    const label = [...button.childNodes];
    button.setAttribute("aria-live", "polite");
    button.toggleAttribute("data-copied", true);
    button.replaceChildren(icon("check"), gettext("Copied"));
    setTimeout(() => {
      button.removeAttribute("data-copied");
      button.replaceChildren(...label);
    }, CONFIRMATION_MS);
  }
}

/**
 * Open the share sheet where there is one, and copy elsewhere.
 * @param {HTMLElement} button @param {{text?: string, url?: string}} content
 */
export async function share(button, content) {
  try {
    await navigator.share(content);
  } catch (error) {
    const dismissed = error instanceof DOMException && error.name === "AbortError";
    if (!dismissed) await copy(button, content.url ?? content.text ?? "");
  }
}

/**
 * Wire a button that copies, and one that shows only where there is a share sheet.
 * @param {string} copies @param {string} shares @param {{text: string, url?: string}} content
 */
export function bindSharing(copies, shares, content) {
  onClick(copies, (button) => copy(button, content.url ?? content.text));
  onClick(shares, (button) => share(button, content));
  find(shares).hidden = !("share" in navigator);
}

/** @param {HTMLElement} button @param {string} text */
function copyBySelection(button, text) {
  const field = element("textarea", { class: "visually-hidden", readonly: "" }, text);
  // Beside the button, as everything outside an open dialog is inert.
  button.after(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  button.focus();
  return copied;
}
