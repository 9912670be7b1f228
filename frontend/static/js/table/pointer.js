const DRAG_STARTS_PX = 6;
/** In card widths: a drag shorter than this was a hasty tap. */
const HASTY_TAP = 0.3;
/** A thumb slips as far on a small card as on a large one. */
const HASTY_TAP_PX = 16;
/** In card widths: how near a card must be dropped to the middle of its partner. */
const DROP_REACH = 1.1;

/** @param {Table} table */
export function listenToPointer(table) {
  const { board } = table;
  /** @type {{at: number, pointer: number, x: number, y: number, moved: boolean} | null} */
  let drag = null;
  let clickEndsDrag = false;

  board.element.addEventListener("click", (event) => {
    // A click without a count comes from the keyboard or a screen reader.
    const exact = event.detail === 0;
    if (clickEndsDrag && !exact) return;
    const at = board.positionOf(event.target);
    if (at !== null && exact) table.pick(at);
    else if (at !== null) table.tap(at);
    else if (event.target instanceof Element && event.target.closest("[data-turn]")) table.turn();
    else table.clear();
  });

  board.element.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    release();
    clickEndsDrag = false;
    const at = board.positionOf(event.target);
    if (at === null || !table.pickable.includes(at)) return;
    drag = { at, pointer: event.pointerId, x: event.clientX, y: event.clientY, moved: false };
    board.cards[at].setPointerCapture(event.pointerId);
  });

  board.element.addEventListener("pointermove", (event) => {
    if (drag?.pointer !== event.pointerId) return;
    const [dx, dy] = [event.clientX - drag.x, event.clientY - drag.y];
    drag.moved ||= Math.hypot(dx, dy) > DRAG_STARTS_PX;
    if (!drag.moved) return;
    board.cards[drag.at].classList.add("dragged");
    board.cards[drag.at].style.translate = `${dx}px ${dy}px`;
  });

  addEventListener("pointerup", (event) => {
    if (drag?.pointer !== event.pointerId) return;
    const { at, x, y, moved } = drag;
    release();
    clickEndsDrag = moved;
    if (moved) drop(at, event.clientX - x, event.clientY - y);
  });

  addEventListener("pointercancel", release);

  function release() {
    if (!drag) return;
    board.cards[drag.at].classList.remove("dragged");
    board.cards[drag.at].style.translate = "";
    drag = null;
  }

  /** @param {number} at @param {number} dx @param {number} dy */
  function drop(at, dx, dy) {
    const { card } = board.geometry;
    if (Math.hypot(dx, dy) < Math.max(HASTY_TAP * card, HASTY_TAP_PX)) return table.tap(at);
    const from = board.centre(at);
    // With only the waste to go to, halfway there is far enough.
    const waste = board.position?.matching.ontoWaste ? board.position.top : undefined;
    const nearest = board.nearest(waste === undefined ? table.pickable : [at, waste], {
      x: from.x + dx,
      y: from.y + dy,
    });
    if (nearest.at === waste || nearest.distance < DROP_REACH * card) table.drop(at, nearest.at);
  }
}
