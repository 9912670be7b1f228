/** Asks a guest, once, what their friend should call them. */

import { post } from "../api.js";
import { find, onClick, pageData, whileBusy } from "../dom.js";
import { recall, remember } from "../storage.js";

export class Naming {
  /** @type {HTMLInputElement} */
  #field = find("#nickname");
  #isToAsk = pageData("page").is_guest && !recall("nickname") && !recall("asked-name");
  #hasApplied = false;

  /** @param {string} code @param {() => void} onDone */
  constructor(code, onDone) {
    this.path = `/api/v1/races/${code}/join`;
    find("#naming").addEventListener("submit", (event) => {
      event.preventDefault();
      const isSeated = find("#join").hidden;
      if (isSeated) whileBusy(find("#save-name"), () => this.join().then(onDone), "#lobby-problem");
      else find("#join").click();
    });
    onClick("#skip-name", () => {
      this.#finish();
      onDone();
    });
  }

  /** Take a seat, or keep it, under the name that was typed. */
  async join() {
    const nickname = this.#isToAsk ? this.#field.value.trim() : "";
    await post(this.path, nickname ? { nickname } : {});
    if (nickname) remember("nickname", nickname);
    this.#finish();
  }

  /** @param {(Racer & {nickname?: string | null}) | undefined} me @param {boolean} mayJoin */
  show(me, mayJoin) {
    find("#naming").hidden = !this.#isToAsk || Boolean(me?.nickname) || !(me || mayJoin);
    find("#save-name").hidden = find("#skip-name").hidden = !me;
    const nickname = pageData("page").is_guest && recall("nickname");
    if (me && !me.nickname && nickname && !this.#hasApplied) {
      this.#hasApplied = true;
      // If it is refused here, as when the other has it, they race under their given name.
      post(this.path, { nickname }).catch(() => null);
    }
  }

  #finish() {
    if (this.#isToAsk) remember("asked-name", true);
    this.#isToAsk = false;
  }
}
