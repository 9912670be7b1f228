/** What the browser remembers. Storage can be blocked or full, and nothing depends on it. */

/** @typedef {"localStorage" | "sessionStorage"} Store */

/** @param {string} key @param {Store} [store] @returns {any} `null` if there is nothing */
export function recall(key, store = "localStorage") {
  try {
    return JSON.parse(window[store].getItem(`pyramid.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value @param {Store} [store] */
export function remember(key, value, store = "localStorage") {
  try {
    window[store].setItem(`pyramid.${key}`, JSON.stringify(value));
  } catch {
    // The choice still holds for this page.
  }
}

/** @param {string} key */
export function forget(key) {
  try {
    localStorage.removeItem(`pyramid.${key}`);
  } catch {
    // Nothing can have been kept either.
  }
}

/** @param {string} prefix @returns {string[]} */
export function keysUnder(prefix) {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(`pyramid.${prefix}`))
      .map((key) => key.replace("pyramid.", ""));
  } catch {
    return [];
  }
}

/** Whether what is remembered now will be there for the next page. */
export function canRemember() {
  const mark = Math.random();
  remember("trial", mark);
  const kept = recall("trial") === mark;
  forget("trial");
  return kept;
}

/** Safari erases a site's storage after a week without a visit, and any browser may when it is short of room. */
export function askToKeep() {
  // Once a tab, since Firefox asks the player.
  if (recall("asked-to-keep", "sessionStorage")) return;
  remember("asked-to-keep", true, "sessionStorage");
  navigator.storage?.persist().catch(() => null);
}

/** Whether the browser has promised to keep what is remembered. Plain HTTP cannot ask. */
export async function isKept() {
  return Boolean(await navigator.storage?.persisted().catch(() => false));
}
