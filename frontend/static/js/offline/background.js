/** What every page does once it has nothing better to do: send waiting results, and store offline play. */

import { settleGuestGames } from "../practice/claiming.js";
import { sendWaiting } from "../practice/outbox.js";

/** Long enough for a page's own requests, and for a quick press of Play, to go first. */
const INSTALL_AFTER_MS = 2500;

async function send() {
  if ((await sendWaiting()) && location.pathname === "/stats") location.reload();
}

function install() {
  // It fails with no network, and where the browser is set to keep nothing. The next page tries again.
  navigator.serviceWorker.register("/service-worker.js").catch(() => null);
}

settleGuestGames();
send();
addEventListener("online", send);
// Plain HTTP has no service workers.
if ("serviceWorker" in navigator)
  addEventListener("load", () => setTimeout(install, INSTALL_AFTER_MS));
