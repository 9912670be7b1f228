import { post } from "../api.js";
import "../local-time.js";
import { listen } from "../live/own-socket.js";
import { refresh, regularly } from "../social/refresh.js";

const unreadRows = () =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-unread]")]);

/** Only what is on the screen has been read. */
function markRead() {
  const ids = unreadRows().map((row) => Number(row.dataset.unread));
  if (ids.length && !document.hidden) post("/api/v1/inbox/read", { ids }).catch(() => null);
}

const update = () => refresh().then(markRead);
let hasHeard = false;

markRead();
regularly(update);
listen((message) => {
  if (message.type !== "inbox") return;
  if (message.unread > (hasHeard ? 0 : unreadRows().length)) update();
  hasHeard = true;
});
