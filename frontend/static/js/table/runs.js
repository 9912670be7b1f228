/** The cheer for a run of cards: it grows with the run, and lies under no finger. */

import { element } from "../dom.js";
import { afterPaint } from "./frames.js";
import { LONG_RUN } from "./piles.js";

const reduced = matchMedia("(prefers-reduced-motion: reduce)");
/** A major scale, in semitones. */
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16];
const SPARKS = 12;

/** How far a card's sound is raised: each of a run is a note higher. @param {number} run */
export function runPitch(run) {
  return SCALE[Math.min(run, SCALE.length) - 1] ?? 0;
}

/** The count swells at each card, and every fifth throws sparks. @param {import("./piles.js").Piles} piles @param {number} run */
export function celebrateRun(piles, run) {
  if (run < 2 || reduced.matches) return;
  afterPaint(() => {
    piles.run.animate(
      { scale: [1.15 + Math.min(run, 10) / 30, 1] },
      { duration: 260, easing: "ease-out" },
    );
    if (run % LONG_RUN === 0) throwSparks(piles.wasteLabels, Math.min(2.2, 1 + run / 12));
  });
}

/** @param {HTMLElement} from @param {number} reach in card widths */
function throwSparks(from, reach) {
  for (let index = 0; index < SPARKS; index++) {
    const spark = from.appendChild(element("i", { class: "spark" }));
    const at = (/** @type {number} */ distance) =>
      `rotate(${index / SPARKS}turn) translateY(${-distance}em)`;
    const frames = { transform: [at(0.6), at(reach * (index % 2 ? 0.85 : 1))], opacity: [1, 1, 0] };
    spark.animate(frames, { duration: 600, easing: "cubic-bezier(0.2, 0.7, 0.4, 1)" }).onfinish =
      () => spark.remove();
  }
}
