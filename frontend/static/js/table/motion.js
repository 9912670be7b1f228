/** Brief animations. They move faces, never the buttons that hold them, so none blocks a tap. */

import { element, symbol } from "../dom.js";
import { SUITS } from "../engine/cards.js";

const reduced = matchMedia("(prefers-reduced-motion: reduce)");
const CONFETTI = 72;
const FLIGHT = { ms: 1700, stagger: 600, frames: 14 };

/** @param {Element | null} target @param {Keyframe[]} frames @param {KeyframeAnimationOptions} timing */
function animate(target, frames, timing) {
  if (!reduced.matches) target?.animate(frames, { easing: "ease-out", ...timing });
}

/** @param {HTMLElement[]} cards */
export function deal(cards) {
  cards.forEach((card, index) => {
    const frames = [
      { transform: "translateY(-45%) scale(1.1)", opacity: 0 },
      { transform: "none" },
    ];
    animate(card.firstElementChild, frames, {
      duration: 200,
      delay: (280 * index) / cards.length,
      fill: "backwards",
    });
  });
}

/** @param {HTMLElement} card */
export function flip(card) {
  animate(card.firstElementChild, [{ transform: "scaleX(0.1)" }, { transform: "none" }], {
    duration: 160,
  });
}

/** @param {HTMLElement} card */
export function nudge(card) {
  const frames = [0, -7, 6, -3, 0].map((x) => ({ transform: `translateX(${x}%)` }));
  animate(card.firstElementChild, frames, { duration: 260 });
}

/** Two fountains of suits and small cards, from the bottom corners of `area`. @param {HTMLElement} area */
export function celebrate(area) {
  if (reduced.matches) return;
  const { clientWidth: width, clientHeight: height } = area;
  for (let index = 0; index < CONFETTI; index++) {
    const [suit, isCard, side] = [SUITS[(index >> 1) % 4], index % 3 === 0, index % 2 ? 1 : -1];
    const piece = element(
      "span",
      { class: isCard ? "confetti leaf" : "confetti", "data-suit": suit },
      symbol(`suit-${suit}`, ""),
    );
    const [reach, rise, spin] = [
      width * (0.1 + 0.75 * Math.random()),
      height * (0.55 + 0.45 * Math.random()),
      3 * Math.random() - 1.5,
    ];
    const size = (0.7 + 0.5 * Math.random()) * Math.min(1.6, Math.max(1, width / 700));
    const frames = Array.from({ length: FLIGHT.frames + 1 }, (_, frame) => {
      const done = frame / FLIGHT.frames;
      // It has faded by the time it falls as far as the buttons.
      const [x, y] = [
        side * (width / 2 - 24 - reach * done),
        -rise * 3.4 * done * (1 - 0.85 * done),
      ];
      return {
        transform: `translate(${x}px, ${y}px) rotate(${spin * done}turn) scale(${size})`,
        opacity: Math.min(1, 12 * done, 4 * (1 - done)),
      };
    });
    area
      .appendChild(piece)
      .animate(frames, { duration: FLIGHT.ms, delay: FLIGHT.stagger * Math.random() }).onfinish =
      () => piece.remove();
  }
}
