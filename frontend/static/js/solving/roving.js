/** Rows of buttons that are one stop for Tab, and that the arrow keys move about in. */

/** @param {HTMLElement[][]} rows @param {(button: HTMLElement) => void} [onMove] */
export function rove(rows, onMove) {
  const all = rows.flat();
  rows.forEach((row, down) =>
    row.forEach((button, across) => {
      const inRow = (/** @type {HTMLElement[] | undefined} */ other) =>
        other?.[Math.min(across, other.length - 1)];
      const index = all.indexOf(button);
      /** @type {Record<string, HTMLElement | undefined>} */
      const targets = {
        ArrowLeft: all[index - 1],
        ArrowRight: all[index + 1],
        ArrowUp: inRow(rows[down - 1]),
        ArrowDown: inRow(rows[down + 1]),
      };
      button.addEventListener("focus", () => makeTabStop(all, button));
      button.addEventListener("keydown", (event) => {
        const target = targets[event.key];
        if (!target || event.altKey || event.metaKey) return;
        event.preventDefault();
        target.focus();
        onMove?.(target);
      });
    }),
  );
  makeTabStop(all, all[0]);
}

/** @param {HTMLElement[]} all @param {HTMLElement} stop */
export function makeTabStop(all, stop) {
  for (const button of all) button.tabIndex = button === stop ? 0 : -1;
}
