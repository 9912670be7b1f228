/** A tab that nobody is looking at must not start a race. It takes back its own offer, and no other tab's. */

const HIDDEN_OFFER_MS = 30_000;
const OFFERS = ["ready", "rematch"];

export class Offers {
  #timer = 0;
  #isUnattended = false;
  /** Whether the standing offer, or one on its way, was made or seen here. */
  #isOwn = false;

  /** @param {Race} race @param {Connection} connection */
  constructor(race, connection) {
    this.race = race;
    this.connection = connection;
    this.take(race);
    connection.onPress = (type) => (this.#isOwn ||= OFFERS.includes(type));
    document.addEventListener("visibilitychange", () => {
      clearTimeout(this.#timer);
      this.#isUnattended = false;
      if (!document.hidden) return this.take(this.race);
      this.#timer = setTimeout(() => {
        this.#isUnattended = true;
        this.#withdraw();
      }, HIDDEN_OFFER_MS);
    });
  }

  /** @param {Race} race */
  take(race) {
    const [had, has] = [offerIn(this.race), offerIn(race)];
    if ((had && !has) || race.code !== this.race.code) this.#isOwn = false;
    this.#isOwn ||= Boolean(has) && !document.hidden;
    this.race = race;
    if (this.#isUnattended) this.#withdraw();
  }

  #withdraw() {
    for (const type of OFFERS) this.connection.forget(type);
    const withdrawal = offerIn(this.race);
    if (this.#isOwn && withdrawal) this.connection.send(withdrawal);
  }
}

/** The message that would take the player's offer back, if they have one. @param {Race} race */
function offerIn({ players, phase, rated, rematch }) {
  const me = players.find(({ you }) => you);
  if (me?.ready && phase === "lobby" && !rated) return { type: "ready", ready: false };
  return me?.wants_rematch && !rematch ? { type: "rematch", wanted: false } : null;
}
