import { bindDialogs } from "../dialogs.js";
import { find, onClick, onRequest, whileBusy, write } from "../dom.js";
import { keepTrue } from "../home/today.js";
import { gettext } from "../i18n.js";
import { seek } from "../match/seek.js";
import { offerNewGame, offerSavedGame } from "../practice/links.js";
import { changeSetting, setting } from "../settings.js";
import { openDaily, start } from "../starting.js";
import { drawLooseCards } from "../table/face.js";
import { chooseGame, chosenRules, onChoice, showGame } from "./rules-picker.js";

const WAIT_SHOWS_AFTER_MS = 500;

/** @param {string} status where a long wait is told of @param {() => Promise<void>} begin */
function dealing(status, begin) {
  // Time spent over a question is not a wait.
  const timer = setInterval(
    () =>
      write(status, document.querySelector("dialog[open]") ? "" : gettext("Finding you a deal…")),
    WAIT_SHOWS_AFTER_MS,
  );
  return begin().finally(() => {
    clearInterval(timer);
    write(status, "");
  });
}

function play() {
  const { rules, winnable, difficulty } = chosenRules();
  changeSetting("prefers", "final");
  return start("games", { rules, winnable, ...(difficulty && { difficulty }) });
}

function followChoice() {
  const { game, rules, winnable, difficulty } = chosenRules();
  /** @type {HTMLInputElement} */ (find(`[name=shown][value=${game}]`)).checked = true;
  write("#game-name", find("#game-name").getAttribute(`data-name-${game}`) ?? "");
  const lesson = find("#learn").getAttribute("href")?.split("#")[0];
  find("#learn").setAttribute("href", game === "pyramid" ? `${lesson}` : `${lesson}#${game}`);
  /** @type {HTMLAnchorElement} */ (find("#solver")).search =
    game === "pyramid" ? "" : `rules=${rules}`;
  offerNewGame({ rules, winnable, difficulty });
}

/** A link may name a game, as a board's does. That is obeyed once, so a reload keeps a later choice. */
function followLink() {
  const game = location.hash.slice(1);
  if (!document.querySelector(`[name=shown][value="${CSS.escape(game)}"]`)) return;
  history.replaceState(null, "", location.pathname);
  chooseGame(game);
}

onRequest("#play", () => dealing("#waiting", play));
onClick("#practise", () => changeSetting("prefers", "undo"));
onRequest(
  "#race",
  () => dealing("#race-waiting", () => start("races", { rules: chosenRules().rules, reuse: true })),
  "#race-problem",
);
onRequest("#anyone", () => seek(), "#race-problem");
onRequest(
  "[data-pace]",
  ({ dataset }) =>
    dealing("#race-waiting", () =>
      start("games", { rules: chosenRules().rules, pace: dataset.pace }),
    ),
  "#race-problem",
);
// The daily's button is replaced as the day changes.
find(".daily").addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("#daily");
  if (button instanceof HTMLElement)
    whileBusy(button, () => dealing("#daily-waiting", openDaily), "#daily-problem");
});
find("#hero").addEventListener("change", ({ target }) =>
  chooseGame(/** @type {HTMLInputElement} */ (target).value),
);
// "The server cannot be reached" must not outlast its cause.
addEventListener("online", () => {
  for (const problem of document.querySelectorAll(".front .notice.error")) problem.textContent = "";
});

if (setting("prefers") === "undo") find(".ways").prepend(find("[data-way=undo]"));
find(".ways").classList.add("fixed");
// The front page opens on the player's last choice, and a game's own page on that game.
const { game: ownGame = "" } = find("#hero").dataset;
if (ownGame !== "pyramid") showGame(ownGame);
followLink();
onChoice(followChoice);
offerSavedGame();
keepTrue();
bindDialogs();
drawLooseCards();
