/**
 * Translation, from the catalogue that base.html loads; without one, the text stays English.
 * Pass a whole sentence as a plain string, with `%(name)s` for each value.
 */

/** @typedef {Record<string, string | number>} Values */

/** @type {Record<"gettext" | "ngettext" | "pgettext", (...parts: (string | number)[]) => string> | undefined} */
const catalog = Reflect.get(globalThis, "django");

/** @type {(text: string, values?: Values) => string} */
export const gettext = (text, values) => fill(catalog?.gettext(text) ?? text, values);

/** The count is also the value of `%(count)s`. @type {(one: string, many: string, count: number, values?: Values) => string} */
export const ngettext = (one, many, count, values) =>
  fill(catalog?.ngettext(one, many, count) ?? (count === 1 ? one : many), { count, ...values });

/** For text that needs its context to be translated. @type {(context: string, text: string, values?: Values) => string} */
export const pgettext = (context, text, values) =>
  fill(catalog?.pgettext(context, text) ?? text, values);

/** Whole sentences in a row, less the empty ones. @type {(...all: (string | false | null)[]) => string} */
export const sentences = (...all) => all.filter(Boolean).join(" ");

/** A heading and its text as one line. @type {(words: {title: string, text: string}) => string} */
export const titled = ({ title, text }) => gettext("%(title)s. %(text)s", { title, text });

/** `1:05`, or `1:02:05` from an hour. @param {number} ms */
export function formatTime(ms) {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}

/** Time left, which shows 0:01 until it is over. @type {(ms: number) => string} */
export const formatCountdown = (ms) => formatTime(Math.ceil(ms / 1000) * 1000);

/** @param {string} text @param {Values} [values] */
function fill(text, values = {}) {
  return text.replace(/%\((\w+)\)s/g, (_, name) => isolated(String(values[name])));
}

/** A right-to-left name would otherwise reorder the figures beside it. @param {string} value */
function isolated(value) {
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u.test(
    value,
  )
    ? `\u2068${value}\u2069`
    : value;
}
