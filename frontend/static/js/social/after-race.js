/** A first race gives its players an opponent who can invite them, so they listen once it ends. */

import { find } from "../dom.js";

const ending = document.querySelector("#ending");
const watcher = new MutationObserver(listenIfEnded);

function listenIfEnded() {
  if (ending?.hasAttribute("hidden")) return;
  watcher.disconnect();
  // Until now a first visit has had none of these scripts to load.
  const scripts = /** @type {HTMLTemplateElement} */ (find("#listening"));
  document.body.append(document.importNode(scripts.content, true));
}

if (ending) {
  watcher.observe(ending, { attributeFilter: ["hidden"] });
  listenIfEnded();
}
