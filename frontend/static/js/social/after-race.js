/** A first race gives its players an opponent who can invite them, so they listen once it ends. */

const ending = document.querySelector("#ending");
const watcher = new MutationObserver(listenIfEnded);

function listenIfEnded() {
  if (ending?.hasAttribute("hidden")) return;
  watcher.disconnect();
  // With no network the page is none the worse, and the next one listens.
  import("./listening.js").catch(() => null);
}

if (ending) {
  watcher.observe(ending, { attributeFilter: ["hidden"] });
  listenIfEnded();
}

export {};
