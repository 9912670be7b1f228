/** Keeps the parts of a page that have `data-live` up to date, by asking for the page again. */

/** A page on which nothing happens asks less and less often. */
const WAIT_MS = { shortest: 8000, longest: 30_000 };

/** @param {ParentNode} page */
const partsOf = (page) => [...page.querySelectorAll("[data-live]")];
/** As the server last sent them, so that a choice or a message in an unchanged part stays. */
const known = new Map(partsOf(document).map((part) => [part.id, part.cloneNode(true)]));
let asked = 0;
let wait = WAIT_MS.shortest;

export async function refresh() {
  if (document.hidden) return;
  const turn = ++asked;
  const answer = await fetch(location.href).catch(() => null);
  const text = await answer?.text().catch(() => null);
  if (turn !== asked || !answer || !text || answer.status > 404) return;
  const parts = partsOf(new DOMParser().parseFromString(text, "text/html"));
  // The player has been removed, or the club has gone or has a new link. Or the page has other parts now.
  if (answer.redirected || !parts.length || parts.some(({ id }) => !document.getElementById(id)))
    return location.reload();
  for (const fresh of parts) {
    const part = document.getElementById(fresh.id);
    if (!part || known.get(fresh.id)?.isEqualNode(fresh) || part.querySelector("[aria-busy]"))
      continue;
    const focused = part.contains(document.activeElement) && document.activeElement?.id;
    wait = WAIT_MS.shortest;
    known.set(fresh.id, fresh.cloneNode(true));
    part.replaceChildren(...fresh.childNodes);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }
}

/** Change a part ahead of the server's word on it. @param {string} id @param {Node[]} nodes */
export function show(id, ...nodes) {
  known.delete(id);
  document.getElementById(id)?.replaceChildren(...nodes);
}

/** @param {() => unknown} update @param {number} [slowing] */
export function regularly(update, slowing = 1) {
  const later = () =>
    setTimeout(() => {
      wait = Math.min(WAIT_MS.longest, wait * 1.25);
      update();
      later();
    }, wait * slowing);
  later();
  document.addEventListener("visibilitychange", update);
}
