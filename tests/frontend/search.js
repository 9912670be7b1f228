// Answers test_browser_search.py's questions with the browser's search.
import { readFileSync } from "node:fs";
import { shuffle } from "../../frontend/static/js/engine/cards.js";
import { Position } from "../../frontend/static/js/engine/position.js";
import { measureEase } from "../../frontend/static/js/search/counting.js";
import { solve, winnableDeal } from "../../frontend/static/js/search/search.js";

// The same shuffles on every run, so that dealing always takes the same work.
let shuffles = 0;
crypto.getRandomValues = (bytes) => {
  new DataView(bytes.buffer).setUint32(0, ++shuffles);
  return bytes;
};

const answers = JSON.parse(readFileSync(0, "utf8")).map(({ rules, seed, moves, ease }) => {
  if (!seed) return winnableDeal(rules, ease);
  const dealt = new Position(rules, shuffle(seed, rules.deck_size));
  return moves ? solve(dealt.after(moves), 20_000) : measureEase(dealt);
});
console.log(JSON.stringify(answers));
