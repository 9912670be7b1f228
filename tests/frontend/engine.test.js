// Run by test_browser_engine.py, which writes the Python engine's answers to the file CASES.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { shuffle } from "../../frontend/static/js/engine/cards.js";
import { Position } from "../../frontend/static/js/engine/position.js";
import { sha256 } from "../../frontend/static/js/engine/sha256.js";

const { ruleSets, hashes } = JSON.parse(readFileSync(process.env.CASES, "utf8"));

const only = (cards, known) => cards.map((card, at) => (known[at] === "1" ? card : null));

function factsOf({
  legalMoves,
  stock,
  waste,
  free,
  cleared,
  score,
  pass,
  wonOnPass,
  run,
  longestRun,
}) {
  return [
    legalMoves.toSorted(),
    stock,
    waste,
    free,
    cleared,
    score,
    pass,
    wonOnPass,
    run,
    longestRun,
  ];
}

/** Each position of a game, with Python's answers for it. */
function* walk(rules, { cards, moves, positions }) {
  let position = new Position(rules, cards);
  for (const [played, answers] of positions.entries()) {
    yield { position, move: moves[played], next: positions[played + 1], ...answers };
    if (moves[played]) position = position.play(moves[played]);
  }
}

for (const { rules, games } of ruleSets) {
  test(`${rules.name}: the shuffle deals the same cards`, () => {
    for (const { seed, cards } of games) assert.deepEqual(shuffle(seed, rules.deck_size), cards);
  });

  const steps = games.flatMap((game) => [...walk(rules, game)]);

  test(`${rules.name}: every position is the same, knowing only the faces seen`, () => {
    for (const { position, known, facts } of steps)
      assert.deepEqual(factsOf(position.withCards(only(position.cards, known))), facts);
  });

  test(`${rules.name}: a move is predicted before the faces that it turns have come`, () => {
    for (const { position, known, move, next } of steps.filter((step) => step.move)) {
      const predicted = position.withCards(only(position.cards, known)).play(move);
      const [allowed, ...rest] = factsOf(predicted);
      assert.deepEqual(rest, next.facts.slice(1));
      assert.deepEqual(
        allowed.filter((each) => !next.facts[0].includes(each)),
        [],
      );
      assert.equal(predicted.isHeld, rules.matching === "neighbours" && move === "draw");
      assert.deepEqual(factsOf(predicted.withCards(only(position.cards, next.known))), next.facts);
    }
  });

  test(`${rules.name}: knowing every face, it shows none that the server would hide`, () => {
    for (const { position, known } of steps) {
      // A recycled card has been seen, and is face down again.
      const onTable = [...known]
        .map((_, at) => at)
        .filter((at) => position.left[at] && (position.pass === 1 || at < position.cursor));
      assert.deepEqual(
        onTable.filter((at) => position.isFaceUp(at)),
        onTable.filter((at) => known[at] === "1"),
      );
    }
  });

  test(`${rules.name}: the same positions are stuck`, () => {
    for (const { position, stuck } of steps) assert.equal(position.isStuck, stuck);
  });
}

test("SHA-256 is right at every length round a block", () => {
  for (const [text, digest] of hashes) assert.equal(sha256(text), digest);
});
