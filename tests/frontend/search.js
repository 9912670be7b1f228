// Answers test_browser_search.py's questions with the browser's search.
import { readFileSync } from "node:fs";
import { shuffle } from "../../frontend/static/js/engine/cards.js";
import { Position } from "../../frontend/static/js/engine/position.js";
import { measureEase } from "../../frontend/static/js/search/counting.js";
import { solve, winnableDeal } from "../../frontend/static/js/search/search.js";

const answers = JSON.parse(readFileSync(0, "utf8")).map(({ rules, seed, moves, ease }) => {
  if (!seed) return winnableDeal(rules, ease);
  const dealt = new Position(rules, shuffle(seed, rules.deck_size));
  return moves ? solve(dealt.after(moves), 20_000) : measureEase(dealt);
});
console.log(JSON.stringify(answers));
