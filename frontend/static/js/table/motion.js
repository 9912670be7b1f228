/** Brief animations. They move faces, never the buttons that hold them, so none blocks a tap. */

import { symbol } from "../dom.js";
import { SUITS } from "../engine/cards.js";

const reduced = matchMedia("(prefers-reduced-motion: reduce)");
const CONFETTI = 44;

/** @param {Element | null} target @param {Keyframe[]} frames @param {KeyframeAnimationOptions} timing */
function animate(target, frames, timing) {
  if (!reduced.matches) target?.animate(frames, { easing: "ease-out", ...timing });
}

/** @param {HTMLElement[]} cards */
export function deal(cards) {
  cards.forEach((card, index) => {
    const frames = [{ transform: "translateY(-45%) scale(1.1)", opacity: 0 }, { transform: "none" }];
    animate(card.firstElementChild, frames, { duration: 200, delay: (280 * index) / cards.length, fill: "backwards" });
  });
}

/** @param {HTMLElement} card */
export function flip(card) {
  animate(card.firstElementChild, [{ transform: "scaleX(0.1)" }, { transform: "none" }], { duration: 160 });
}

/** @param {HTMLElement} card */
export function nudge(card) {
  const frames = [0, -7, 6, -3, 0].map((x) => ({ transform: `translateX(${x}%)` }));
  animate(card.firstElementChild, frames, { duration: 260 });
}

/** A burst of suits from the middle of `area`. @param {HTMLElement} area */
export function celebrate(area) {
  if (reduced.matches) return;
  const reach = Math.max(area.clientWidth, area.clientHeight) / 2;
  for (let index = 0; index < CONFETTI; index++) {
    const piece = area.appendChild(symbol(`suit-${SUITS[index % 4]}`, "confetti"));
    const angle = (2 * Math.PI * index) / CONFETTI;
    const distance = reach * (0.5 + Math.random() / 2);
    const landing = `translate(${Math.cos(angle) * distance}px, ${Math.sin(angle) * distance}px)`;
    const frames = [
      { transform: "scale(0.3)" },
      { opacity: 1, offset: 0.75 },
      { transform: `${landing} rotate(${Math.random() - 0.5}turn) scale(${0.7 + Math.random()})`, opacity: 0 },
    ];
    piece.animate(frames, { duration: 1300, easing: "cubic-bezier(0.2, 0.7, 0.4, 1)" }).onfinish = () => piece.remove();
  }
}
