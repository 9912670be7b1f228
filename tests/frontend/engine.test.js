// Run by test_browser_engine.py, which writes the Python engine's answers to the file CASES.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { shuffle } from "../../frontend/static/js/engine/cards.js";
import { Position } from "../../frontend/static/js/engine/position.js";
import { sha256 } from "../../frontend/static/js/engine/sha256.js";

const { ruleSets, hashes } = JSON.parse(readFileSync(process.env.CASES, "utf8"));

for (const { rules, games } of ruleSets) {
  test(`${rules.name}: the shuffle deals the same cards`, () => {
    for (const { seed, cards } of games) assert.deepEqual(shuffle(seed, rules.deck_size), cards);
  });

  test(`${rules.name}: every position is the same, knowing only the faces seen`, () => {
    for (const { cards, moves, positions } of games) {
      positions.forEach(({ seen, facts }, played) => {
        const known = cards.map((card, at) => (at < seen ? card : null));
        const { legalMoves, stock, waste, free, cleared, score, pass, wonOnPass } = new Position(rules, known).after(moves.slice(0, played));
        assert.deepEqual([legalMoves.sort(), stock, waste, free, cleared, score, pass, wonOnPass], facts);
      });
    }
  });

  test(`${rules.name}: the same positions are stuck`, () => {
    for (const { cards, moves, positions } of games) {
      positions.forEach(({ stuck }, played) => assert.equal(new Position(rules, cards).after(moves.slice(0, played)).isStuck, stuck));
    }
  });
}

test("SHA-256 is right at every length round a block", () => {
  for (const [text, digest] of hashes) assert.equal(sha256(text), digest);
});
