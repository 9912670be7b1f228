/** A new account starts with the settings that this browser has. */

import { element, find } from "../dom.js";
import { browserSettings } from "../settings.js";

const field = element("input", { type: "hidden", name: "settings" });
find("main form").append(field);
field.form?.addEventListener("submit", () => (field.value = JSON.stringify(browserSettings())));
