/** Searches off the main thread, so that a tap never waits. practice/searcher.js talks to it. */

import { Position } from "../engine/position.js";
import { newSeed, solve, winnableDeal } from "./search.js";

addEventListener("message", ({ data: { rules, cards, moves, winnable, ease }, ports: [reply] }) => {
  if (cards) reply.postMessage(solve(new Position(rules, cards).after(moves)));
  else reply.postMessage(winnable ? winnableDeal(rules, ease) : { seed: newSeed(), line: [] });
});
