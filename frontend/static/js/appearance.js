// Puts each setting on <html> before the first paint, so it is a plain script that imports nothing.
// Pages use it through settings.js.
(() => {
  const KEY = "pyramid.settings";
  /** @type {{choices: Record<string, string[]>, account?: {id: number, chosen: Chosen} | null}} */
  const told = JSON.parse(document.currentScript?.dataset.told ?? "");
  const root = document.documentElement;
  /** @type {KeptSettings} */
  let kept = { browser: {}, account: null };

  /** @param {any} values @returns {Chosen} */
  const known = (values) =>
    Object.fromEntries(
      Object.keys(told.choices)
        .filter((name) => told.choices[name].includes(values?.[name]))
        .map((name) => [name, values[name]]),
    );

  /** @returns {boolean} whether anything was stored. If not, what this page holds stands. */
  function read() {
    try {
      const { browser, account } = JSON.parse(localStorage.getItem(KEY) ?? "");
      const { id, chosen, unsent, savedAt } = account ?? {};
      kept = {
        browser: known(browser),
        account: Number.isInteger(id)
          ? { id, chosen: known(chosen), unsent: known(unsent), savedAt }
          : null,
      };
      return true;
    } catch {
      return false;
    }
  }

  function write() {
    try {
      localStorage.setItem(KEY, JSON.stringify(kept));
    } catch {
      // The settings still hold for this page.
    }
  }

  /** An account that has never chosen has the browser's. */
  function inForce() {
    const own = { ...kept.account?.chosen, ...kept.account?.unsent };
    return Object.keys(own).length ? own : kept.browser;
  }

  function apply() {
    const chosen = inForce();
    for (const [name, [usual]] of Object.entries(told.choices))
      root.dataset[name] = chosen[name] ?? usual;
    dispatchEvent(new Event("settings"));
  }

  /** Whether the page may be older than what is stored: it is from the history, or a save overtook it. */
  function isBehind() {
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    const savedAt = kept.account?.savedAt ?? 0;
    return (
      visit?.type === "back_forward" || (performance.timeOrigin < savedAt && savedAt <= Date.now())
    );
  }

  // A cached page tells of no account either way, and goes by what is stored.
  if (!(read() && isBehind()) && (told.account || (told.account === null && kept.account))) {
    const unsent = kept.account && kept.account.id === told.account?.id ? kept.account.unsent : {};
    kept.account = told.account && { ...told.account, unsent };
    write();
  }
  apply();
  addEventListener("storage", ({ key }) => key === KEY && read() && apply());

  const tintBrowser = () =>
    document
      .querySelector("[name=theme-color]")
      ?.setAttribute("content", getComputedStyle(root).getPropertyValue("--felt").trim());
  for (const type of ["load", "settings"]) addEventListener(type, tintBrowser);

  /** @type {Appearance} */
  const appearance = {
    kept: () => kept,
    inForce,
    update(change) {
      change(kept);
      write();
      apply();
    },
  };
  Reflect.set(window, "appearance", appearance);
})();

/**
 * @typedef {Record<string, string>} Chosen
 * @typedef {{browser: Chosen, account: {id: number, chosen: Chosen, unsent: Chosen, savedAt?: number} | null}} KeptSettings
 * @typedef {{kept(): KeptSettings, inForce(): Chosen, update(change: (kept: KeptSettings) => void): void}} Appearance
 */
