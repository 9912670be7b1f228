/** An invitation that has just come. It takes no focus, covers no card and moves nothing. */

import { post } from "../api.js";
import { element, find, icon, whileBusy } from "../dom.js";
import { gettext } from "../i18n.js";

/** @typedef {{id: number, race: string, name: string, club?: string | null, isEvent?: boolean, ms_left: number}} Invitation */

// If the next page has not come by then, its loading was probably stopped.
const LEAVING_MS = 10_000;
const BUSY_CHECK_MS = 250;
const REASON_SHOWS_MS = 6000;
/** Those turned down here, which stay away even if the server has not heard. @type {Set<number>} */
const declined = new Set();
/** @type {{id: number, parts: HTMLElement[], timer: number} | null} */
let ringing = null;

/** Post, and open the page that the answer names. @param {string} path @param {object} [body] */
export async function goTo(path, body) {
  location.assign(new URL((await post(path, body)).url).pathname);
  await new Promise((resolve) => setTimeout(resolve, LEAVING_MS));
}

/** Show this invitation in place of any other. @param {Invitation} [invitation] */
export function ring(invitation) {
  if (ringing && ringing.id === invitation?.id) return;
  if (!invitation && shown("[aria-busy], .error:not(:empty)")) return linger();
  hush();
  if (!invitation || declined.has(invitation.id)) return;
  if (location.pathname === `/races/${invitation.race}`) return markRead(invitation.id);
  const parts = document.body.matches(".at-table") ? atTable(invitation) : [toast(invitation)];
  ringing = { id: invitation.id, parts, timer: setTimeout(hush, invitation.ms_left) };
}

/** @param {number} id */
function markRead(id) {
  post("/api/v1/inbox/read", { ids: [id] }).catch(() => null);
}

/** @param {string} selector */
const shown = (selector) =>
  ringing?.parts.map((part) => part.querySelector(selector)).find(Boolean);

/** One that lapses as it is accepted stays a while, to show its spinner or why it failed. */
function linger() {
  if (!ringing) return;
  const isBusy = shown("[aria-busy]");
  if (!isBusy) shown(".primary")?.remove();
  clearTimeout(ringing.timer);
  ringing.timer = isBusy ? setTimeout(linger, BUSY_CHECK_MS) : setTimeout(hush, REASON_SHOWS_MS);
}

function hush() {
  clearTimeout(ringing?.timer);
  for (const part of ringing?.parts ?? []) {
    if (part instanceof HTMLDialogElement) part.close();
    part.remove();
  }
  ringing = null;
}

/** @param {Invitation} invitation */
function toast(invitation) {
  const words = element("p", { class: "grows", role: "alert" }, sentence(invitation));
  const aside = element(
    "aside",
    { id: "invitation", class: "invitation", "aria-label": gettext("Invitation") },
    words,
    ...answers(invitation),
  );
  // Early in the page, so that a keyboard reaches it soon.
  document.querySelector("main")?.before(aside);
  return aside;
}

/** In place of the line of rules or, at a table with none, of the logo. @param {Invitation} invitation */
function ringer(invitation) {
  const foot = document.querySelector(".table-foot");
  const button = element("button", { type: "button", id: "invitation" }, icon("race"));
  if (foot) {
    button.className = "ringing";
    button.append(element("span", {}, sentence(invitation)), element("b", {}, gettext("See")));
    foot.append(button);
  } else {
    button.className = "brand";
    button.setAttribute("aria-label", gettext("Invitation"));
    button.append(element("span", {}, gettext("Invitation")));
    find(".table-bar .brand").before(button);
  }
  return button;
}

/** A stray tap opens only a question. @param {Invitation} invitation */
function atTable(invitation) {
  const line = ringer(invitation);
  const spoken = element("span", { class: "visually-hidden", role: "alert" }, sentence(invitation));
  const cost = element("p", { id: "invitation-cost", class: "muted" });
  const dialog = element(
    "dialog",
    {
      class: "dialog",
      "aria-labelledby": "invitation-title",
      "aria-describedby": "invitation-cost",
    },
    element(
      "form",
      { method: "dialog", class: "dialog-head" },
      element("h2", { id: "invitation-title" }, sentence(invitation)),
      element(
        "button",
        { class: "button quiet square", "aria-label": gettext("Close") },
        icon("close"),
      ),
    ),
    cost,
    ...answers(invitation),
  );
  line.addEventListener("click", () => {
    cost.textContent = costOfLeaving();
    dialog.showModal();
  });
  document.body.append(spoken, dialog);
  return [line, spoken, dialog];
}

function costOfLeaving() {
  if (!document.querySelector("[data-while-playing]:not([hidden])"))
    return gettext("Joining takes you away from this table.");
  return location.pathname.startsWith("/races/")
    ? gettext("You are in a race. If you leave now, you may lose it.")
    : gettext("This game stays open, and its clock keeps running.");
}

/** @param {Invitation} invitation */
function answers({ id, race, isEvent }) {
  const accept = () =>
    isEvent ? location.assign(`/races/${race}`) : goTo(`/api/v1/inbox/${id}/accept`);
  const join = element("button", { type: "button", class: "button primary" }, gettext("Join"));
  const decline = element("button", { type: "button", class: "button quiet" }, gettext("Not now"));
  // The second half of a double click may land on a button that has only just appeared.
  join.addEventListener(
    "click",
    (event) => event.detail < 2 && whileBusy(join, accept, "#invitation-problem"),
  );
  decline.addEventListener("click", (event) => {
    if (event.detail > 1) return;
    declined.add(id);
    hush();
    if (isEvent) markRead(id);
    else post(`/api/v1/inbox/${id}/decline`).catch(() => null);
  });
  return [
    element("div", { class: "cluster" }, join, decline),
    element("p", { id: "invitation-problem", class: "notice error", role: "alert" }),
  ];
}

/** @param {Invitation} invitation */
function sentence({ name, club, isEvent }) {
  if (isEvent) return gettext("The room of %(name)s is open", { name });
  return club
    ? gettext("%(name)s invites %(club)s to a room", { name, club })
    : gettext("%(name)s invites you to a race", { name });
}
