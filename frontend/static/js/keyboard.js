/** Which shortcut a key stands for, under any layout. */

/**
 * A Latin letter is itself, wherever the layout puts it. Any other key on the letter and digit rows
 * counts by its place, so a Russian `Ф` is `A`, and AZERTY's `é` is `2`.
 * @param {KeyboardEvent} event @returns {string} with letters in upper case
 */
export function shortcutOf({ key, code, shiftKey }) {
  if (/^[a-z0-9?]$/i.test(key)) return key.toUpperCase();
  if (code === "Slash" && shiftKey) return "?";
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? key;
}
