/** Work that nobody sees waits for the frame that shows the move. */

/** @type {(() => void)[]} */
const waiting = [];

/** Tasks run in the order given. @param {() => void} task */
export function afterPaint(task) {
  if (waiting.push(task) > 1) return;
  // A hidden tab paints no frames.
  if (document.hidden) setTimeout(runWaiting);
  else requestAnimationFrame(() => setTimeout(runWaiting));
}

function runWaiting() {
  for (const task of waiting.splice(0)) task();
}
