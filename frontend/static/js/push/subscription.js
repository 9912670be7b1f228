/** This browser's subscription to notifications. */

import { post, remove, request } from "../api.js";
import { gettext } from "../i18n.js";

const PATH = "/api/v1/me/push";

/** Plain HTTP has none, nor has an iPhone until the site is on its home screen. */
export const isPossible =
  "serviceWorker" in navigator && Boolean(window.PushManager && window.Notification);

export const isBlocked = () => Notification.permission === "denied";

/** @returns {Promise<{key: string, kinds: string[]}>} */
const onServer = async () => (await request(PATH)).body;

/** The kinds that reach this browser now. */
export async function chosenKinds() {
  return Notification.permission === "granted" ? (await onServer()).kinds : [];
}

/** Call it from a press, or the browser will not ask. @param {string} kind @param {boolean} isWanted */
export async function choose(kind, isWanted) {
  if (isWanted && (await Notification.requestPermission()) !== "granted")
    throw new Error(
      gettext("Notifications are blocked. Allow them in your browser’s settings for this site."),
    );
  // As they are now, since another tab may have changed them.
  const { key, kinds: chosen } = await onServer();
  const kinds = [...chosen.filter((each) => each !== kind), ...(isWanted ? [kind] : [])];
  if (!kinds.length) return void (await remove(PATH));
  const subscription = await subscribe(key).catch(() => {
    throw new Error(gettext("This browser could not set up notifications."));
  });
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  await post(PATH, { ...subscription.toJSON(), kinds, time_zone: timeZone });
}

/** @param {string} applicationServerKey */
async function subscribe(applicationServerKey) {
  const { installing, active } = await navigator.serviceWorker.register("/service-worker.js");
  // `ready` would wait for ever for a worker that could not fetch its files.
  /** @type {Promise<never>} */
  const failed = new Promise((_, reject) =>
    installing?.addEventListener(
      "statechange",
      () => installing.state === "redundant" && !active && reject(new Error()),
    ),
  );
  const { pushManager } = await Promise.race([navigator.serviceWorker.ready, failed]);
  const options = { userVisibleOnly: true, applicationServerKey };
  return pushManager.subscribe(options).catch(async () => {
    // It may have one for the key of a site that was here before.
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(options);
  });
}
