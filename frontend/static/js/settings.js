/** Reading and changing settings. appearance.js holds them, and this sends an account's to the server. */

import { post } from "./api.js";

/** @type {Appearance} */
const appearance = Reflect.get(window, "appearance");
let isSending = false;

/** @param {string} name one of `accounts.preferences.CHOICES` */
export function setting(name) {
  return document.documentElement.dataset[name] ?? "";
}

/** @param {() => unknown} listener called after any change, here or in another tab */
export function onSettings(listener) {
  addEventListener("settings", () => listener());
}

/** @param {string} name @param {string} value */
export function changeSetting(name, value) {
  if (setting(name) === value) return;
  appearance.update(({ browser, account }) => {
    if (!account) browser[name] = value;
    // An account's first choice brings along the browser's, which it had until now.
    else
      account.unsent = {
        ...(Object.keys(account.chosen).length ? account.unsent : appearance.inForce()),
        [name]: value,
      };
  });
  send();
}

/** @returns {"browser" | "account" | "unsent"} */
export function whereKept() {
  const { account } = appearance.kept();
  if (!account) return "browser";
  return Object.keys(account.unsent).length && !isSending ? "unsent" : "account";
}

/** What a new account starts with. */
export const browserSettings = () => appearance.kept().browser;

/** One request at a time, so that changes arrive in order. What fails waits for the network or the next page. */
async function send() {
  const { id, unsent = {} } = appearance.kept().account ?? {};
  if (isSending || !Object.keys(unsent).length) return;
  isSending = true;
  const answer = await post("/api/v1/me/settings", { account: id, settings: unsent }).catch(
    () => null,
  );
  isSending = false;
  appearance.update(({ account }) => {
    if (!answer || !account || account.id !== id) return;
    const since = Object.entries(account.unsent).filter(([name, value]) => unsent[name] !== value);
    Object.assign(account, {
      chosen: answer.settings,
      unsent: Object.fromEntries(since),
      savedAt: Date.now(),
    });
  });
  if (answer) send();
}

addEventListener("online", send);
send();
