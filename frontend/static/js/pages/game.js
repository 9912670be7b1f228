import { find, onClick, onRequest, pageData, write } from "../dom.js";
import { Connection } from "../live/connection.js";
import { LiveTable } from "../live/live-table.js";
import { parTotal } from "../live/outcomes.js";
import { bindTableControls } from "../table/table.js";

/** The cards come first. What follows is fetched long before it is needed, as the network may go. */
const ENDING_LOADS_AFTER_MS = 2000;

/** @type {import("../endings/alone.js").Page & {is_replay: boolean, now: string}} */
const page = { ...pageData("page"), timed: pageData("timed"), facts: pageData("facts") };
/** @type {number[] | null} */
const parScores = pageData("par-scores");
const wasPlaying = page.game.status === "playing";
const ghosts =
  page.game.pace || page.game.challenge || page.game.recording
    ? await import("../review/ghost.js")
    : null;

const connection = new Connection(`/ws/v1/games/${page.game.id}`, page.now, (message, isFirst) =>
  live.receive(message, isFirst),
);
const live = new LiveTable(pageData("rules"), page.game, connection, show);
const ghost = ghosts && new ghosts.Ghost(find("#opponent"), live, page, show);
/** @type {Promise<import("../endings/alone.js").AloneEnding | null> | undefined} */
let loading;

function loadEnding() {
  return (loading ??= import("../endings/alone.js").then(
    ({ AloneEnding }) => new AloneEnding(page, () => connection.now(), show),
    () => null,
  ));
}

async function show() {
  const { game, position } = live.queue;
  const playing = game.status === "playing";
  const par = parScores && parTotal(parScores, wasPlaying && !page.is_replay ? game : null);
  if (par !== null) write("#par-total", par);
  find("#par-cleared").toggleAttribute(
    "hidden",
    !(playing && position.rules.scoring === "par" && position.wonOnPass),
  );
  ghost?.follow(position.cleared);
  if (playing) return;
  connection.close();
  ghost?.end();
  const ending = await loadEnding();
  if (ending) ending.show(game, position, ghost?.isGone ? null : ghost, par);
  // A browser never asks twice for a module that failed, but the server has just been heard from.
  else if (wasPlaying) location.reload();
}

onRequest(
  "#new-game",
  async () => (await import("../endings/steps.js")).newGame(page.game).run(),
  "#menu-problem",
);
onClick("#copy-invite", async (button) =>
  (await import("../share.js")).copy(button, button.dataset.link ?? ""),
);
bindTableControls();
if (wasPlaying) connection.open();
setTimeout(loadEnding, ENDING_LOADS_AFTER_MS);
show();
