/** Buttons that start a game or a race. Each asks before a game is given up, and is safe to press twice. */

import { post, request } from "./api.js";
import { closeDialogs } from "./dialogs.js";
import { gettext } from "./i18n.js";
import { askAboutOpenGame } from "./open-game.js";

/** @typedef {{id: string, moves: number, cleared: number, to_clear: number, counts_as: string, recording: boolean, rated: boolean}} OpenGame */

// If the next page has not come by then, its loading was probably stopped.
const LEAVING_MS = 10_000;
let underWay = false;

/**
 * Create a game or a race and go to its page.
 * @param {"games" | "races"} kind @param {Record<string, unknown>} body
 */
export function start(kind, body) {
  // A daily or a race goes on beside a game alone.
  const givesUp = kind === "games" && !body.daily;
  return once(async () => (givesUp && (await keepOpenGame())) || create(`/api/v1/${kind}`, body));
}

/** Close a lobby whose host is alone, and play its deal. @param {string} code */
export function playNow(code) {
  return once(async () => (await keepOpenGame()) || create(`/api/v1/races/${code}/play`, {}, true));
}

/** The daily that keeps a streak, by the server's clock; or for one who has won today's, its board. */
export function openDaily() {
  return once(async () => {
    const { daily_won, streak_needs } = await playing();
    return daily_won && !streak_needs
      ? leaveFor("/daily")
      : create("/api/v1/games", { daily: streak_needs ?? "today" });
  });
}

/** @param {() => Promise<unknown>} action */
async function once(action) {
  if (underWay) return;
  underWay = true;
  try {
    await action();
  } finally {
    underWay = false;
  }
}

/** @returns {Promise<{game: OpenGame | null, daily_won: boolean, streak_needs: string | null}>} */
async function playing() {
  return (await request("/api/v1/me/playing")).body;
}

/** @param {string} path @param {object} body */
async function create(path, body, replace = false) {
  await leaveFor(new URL((await post(path, body)).url).pathname, replace);
}

/** Ends only if this page is seen again, so its buttons stay busy while the next one loads. @param {string} path */
function leaveFor(path, replace = false) {
  location[replace ? "replace" : "assign"](path);
  return new Promise((resolve) => {
    addEventListener("pageshow", resolve, { once: true });
    setTimeout(resolve, LEAVING_MS);
  });
}

/** Whether the player has an open game that they would rather keep. */
async function keepOpenGame() {
  const { game } = await playing();
  const isHere = location.pathname === `/games/${game?.id}`;
  if (!game || (isHere && !game.moves && !game.recording && !game.rated)) return false;
  const answer = await ask(game, isHere);
  if (answer === "continue" && isHere) closeDialogs();
  else if (answer === "continue") await leaveFor(`/games/${game.id}`);
  return answer !== "give-up";
}

/** @param {OpenGame} game @param {boolean} isHere @returns {Promise<string>} the value of the button pressed */
function ask({ cleared, to_clear, counts_as, recording, rated }, isHere) {
  const loses = rated
    ? gettext("Starting another gives up your rated race against the computer.")
    : recording && gettext("Starting another gives up your race against a recording.");
  const cost =
    counts_as === "loss"
      ? gettext("Starting another gives it up, which counts as a loss.")
      : gettext("Starting another ends it, which is no loss.");
  const [title, keep] = isHere
    ? [gettext("Give up this game?"), gettext("Keep playing")]
    : [gettext("You have a game going"), gettext("Continue that game")];
  return askAboutOpenGame({
    title,
    cleared,
    toClear: to_clear,
    cost: loses || cost,
    keep,
    drop: gettext("Give up and start"),
  });
}
