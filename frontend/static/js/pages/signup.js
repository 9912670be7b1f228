/** A new account starts with the settings that this browser has, and a guest's games unless it declines them. */

import { element, find } from "../dom.js";
import { hasGuestGames } from "../practice/claiming.js";
import { browserSettings } from "../settings.js";

const field = element("input", { type: "hidden", name: "settings" });
find("#account-form").append(field);
field.form?.addEventListener("submit", () => (field.value = JSON.stringify(browserSettings())));
if (hasGuestGames()) document.querySelector("#guest-games")?.removeAttribute("hidden");
