/** A player who reviews the latest round is still in the room, and goes back when dealt into the next. */

import { find } from "../dom.js";
import { Connection } from "../live/connection.js";

const { code } = find("#to-room").dataset;
let isLeaving = false;

const connection = new Connection(`/ws/v1/races/${code}`, new Date().toISOString(), (message) => {
  const round = "race" in message && message.race;
  if (!round || round.code === code || isLeaving) return;
  isLeaving = round.players.some(({ you }) => you);
  if (isLeaving) location.assign(`/races/${round.code}`);
});
connection.follows = true;
connection.open();
