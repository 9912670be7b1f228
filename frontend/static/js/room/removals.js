/** The host's list of those who were removed, each of whom can be let back in. */

import { post, request } from "../api.js";
import { element, find, whileBusy, write } from "../dom.js";
import { gettext } from "../i18n.js";

const PROBLEM = "#removals-problem";

/** @param {string} code @param {boolean} showsNames false on a big screen */
export async function showRemovals(code, showsNames) {
  /** @param {{removals: {id: number, name: string}[]}} answer */
  const show = ({ removals }) => {
    const rows = removals.map(({ id, name }, at) => {
      const called = showsNames ? name : gettext("Removed player %(number)s", { number: at + 1 });
      const undo = element(
        "button",
        { type: "button", class: "button small", "aria-describedby": `removal-${id}` },
        gettext("Let back in"),
      );
      const readmit = async () =>
        show(await post(`/api/v1/races/${code}/readmit`, { removal: id }));
      // The next row takes this one's place, under the second half of a double click.
      undo.addEventListener(
        "click",
        ({ detail }) => detail < 2 && whileBusy(undo, readmit, PROBLEM),
      );
      return element("li", {}, element("bdi", { id: `removal-${id}` }, called), undo);
    });
    if (find("#removals").contains(document.activeElement)) find("#lock").focus();
    find("#removals ul").replaceChildren(...rows);
    find("#removals").hidden = !rows.length;
  };
  write(PROBLEM, "");
  await request(`/api/v1/races/${code}/removals`).then(
    ({ body }) => show(body),
    (error) => write(PROBLEM, error.message),
  );
}
