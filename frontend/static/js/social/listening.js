/** On any page: keeps the inbox's mark true, and shows invitations received and sent. */

import { element, find, whileBusy } from "../dom.js";
import { gettext, ngettext } from "../i18n.js";
import { listen } from "../live/own-socket.js";
import { goTo, ring } from "./invitation.js";

/** @typedef {{race: string, name: string | null, club: string | null, declined: boolean, away: boolean, waiting: boolean}} Sent */

/** @param {number} unread */
function mark(unread) {
  const [link, count] = [document.querySelector("#inbox"), document.querySelector("#unread")];
  link?.setAttribute(
    "aria-label",
    unread
      ? ngettext("Inbox, %(count)s unread", "Inbox, %(count)s unread", unread)
      : gettext("Inbox"),
  );
  count?.setAttribute("data-count", unread > 9 ? "9+" : String(unread));
}

/** In the lobby that the invitation leads to. @param {Sent | undefined} sent */
function showSent(sent) {
  const note = document.querySelector("#invited");
  if (!sent || location.pathname !== `/races/${sent.race}`) return note?.remove();
  const values = { name: sent.name ?? "", club: sent.club ?? "" };
  const isAway = sent.away && !sent.declined && document.querySelector("#play-now");
  const personal = sent.declined
    ? gettext("%(name)s cannot race just now.", values)
    : isAway
      ? gettext("%(name)s is away. Play first, and they can answer when they are back.", values)
      : gettext("%(name)s has been invited.", values);
  const shown = note ?? element("p", { id: "invited", role: "status" });
  if (!note) document.querySelector("#invite")?.prepend(shown);
  shown.className = `notice ${sent.declined || isAway ? "warning" : "success"}`;
  shown.textContent = sent.club ? gettext("%(club)s has been invited.", values) : personal;
  if (!isAway) return;
  const playFirst = element(
    "button",
    { type: "button", id: "play-first", class: "button primary" },
    gettext("Play first"),
  );
  playFirst.addEventListener("click", () => find("#play-now").click());
  shown.append(playFirst);
}

/** On any other page, once someone waits there. @param {Sent | undefined} sent */
function showAccepted(sent) {
  const isElsewhere = sent?.waiting && !location.pathname.startsWith("/races/");
  document.querySelector("#accepted")?.remove();
  if (!sent || !isElsewhere) return;
  const words = sent.club
    ? gettext("Someone is waiting in the room of %(club)s", { club: sent.club })
    : gettext("%(name)s is waiting in your lobby", { name: sent.name ?? "" });
  const link = { id: "accepted", href: `/races/${sent.race}` };
  const foot = document.querySelector(".table-foot");
  const go = element(
    foot ? "b" : "span",
    foot ? {} : { class: "button primary" },
    gettext("Go there"),
  );
  const parts = [element("span", { class: "grows", role: "alert" }, words), go];
  const shown = element("a", { ...link, class: foot ? "ringing" : "invitation" }, ...parts);
  if (foot) foot.append(shown);
  else document.querySelector("main")?.before(shown);
}

/** A button with `data-go` asks that route for a lobby, and goes there. @param {HTMLElement} button */
function press(button) {
  const {
    go = "",
    name,
    member,
    rules = button.parentElement?.querySelector("select")?.value,
  } = button.dataset;
  return goTo(go, {
    name: name && decodeURIComponent(name),
    rules,
    member: member ? Number(member) : undefined,
  });
}

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("[data-go]");
  if (button instanceof HTMLElement) whileBusy(button, press, "#social-problem");
});

listen((message) => {
  if (message.type !== "inbox") return;
  mark(message.unread);
  showSent(message.sent);
  showAccepted(message.sent);
  // The inbox has its own button for each invitation.
  const starting = message.event && { ...message.event, isEvent: true };
  if (location.pathname !== "/inbox") ring(message.invitation ?? starting);
});
