import { find, onRequest } from "../dom.js";
import { start } from "../starting.js";
import { drawLooseCards } from "../table/face.js";

onRequest("#accept", () => start("games", { challenge: find("[data-game]").dataset.game }));
drawLooseCards();
