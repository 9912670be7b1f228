/** A player who reviews a round, or reads an event's page, is still in the room, and goes back when dealt into the next. */

import { find } from "../dom.js";
import { Connection } from "../live/connection.js";

const { code } = find("#to-room").dataset;
let isLeaving = false;

const connection = new Connection(`/ws/v1/races/${code}`, new Date().toISOString(), (message) => {
  const round = "race" in message && message.race;
  if (!round || isLeaving) return;
  const isNext = round.code !== code;
  isLeaving = round.players.some(({ you, status }) => you && (isNext || status === "playing"));
  if (isLeaving) location.assign(`/races/${round.code}`);
});
connection.follows = true;
connection.open();
