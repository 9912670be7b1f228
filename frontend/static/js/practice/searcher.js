/** The search that runs in this browser, for when the server cannot be asked. */

import { find } from "../dom.js";
import { gettext } from "../i18n.js";

/** @type {Worker | null} */
let worker = null;

/** @param {object} question as search/worker.js takes it @returns {Promise<any>} */
export function search(question) {
  const asked = (worker ??= new Worker(find("[data-search]").dataset.search ?? "", {
    type: "module",
  }));
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve, reject) => {
    const fail = () => {
      // Its files may not have been stored yet, so the next question starts another.
      if (worker === asked) worker = null;
      asked.terminate();
      reject(new Error(gettext("Hints need a connection just now. You can still play and undo.")));
    };
    asked.addEventListener("error", fail);
    port1.onmessage = ({ data }) => {
      asked.removeEventListener("error", fail);
      resolve(data);
    };
    asked.postMessage(question, [port2]);
  });
}
