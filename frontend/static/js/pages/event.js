/** An event's page keeps itself true, which takes an entrant to the room once it opens. */

import "../local-time.js";
import { find, onClick } from "../dom.js";
import { share } from "../share.js";
import { refresh, regularly } from "../social/refresh.js";

const { entrants = "", link = "" } = find("#event").dataset;
/** Each page asks less often in a larger event, so that together they ask no more. */
const FEW_ENTRANTS = 50;

regularly(refresh, Math.max(1, Number(entrants) / FEW_ENTRANTS));
onClick("#share-event", (button) => share(button, { url: link }));
