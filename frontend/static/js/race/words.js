import { formatTime, gettext, ngettext, sentences } from "../i18n.js";
import { STATUS_NOTES } from "../table/duel.js";

/** @type {Record<string, string>} */
const CANCELLATIONS = {
  expired: gettext("Nobody started it in time, so its lobby has closed."),
  called_off: gettext("The event has been moved or cancelled."),
  too_few: gettext("Too few players came, so the event is off."),
  host_left: gettext("The host has left the lobby."),
  moderator: gettext("A moderator cancelled it. It counts for nobody."),
  banned: gettext("One of its players has been banned. It counts for nobody."),
  same_player: gettext("Both seats turned out to be one player’s. It counts for nobody."),
  abandoned: gettext("Both players were away when the time ran out. It counts for nobody."),
  no_show: gettext("One of its players left before the cards were dealt. It counts for nobody."),
};

/** @param {Racer} player */
export function noteOn({ status, connected }) {
  if ((status === "resigned" || status === "expired") && !connected) return gettext("Left");
  return STATUS_NOTES[status ?? ""] ?? (connected ? "" : gettext("Away"));
}

/** @param {Race} race */
export function whyCancelled({ reason }) {
  return CANCELLATIONS[reason ?? ""] ?? gettext("Its lobby has closed.");
}

/** For a player in a rated race. @param {Racer} player */
export function withRating({ name, rating }) {
  if (!rating) return gettext("%(name)s (new)", { name });
  const values = { name, rating: rating.value };
  return rating.provisional
    ? gettext("%(name)s (%(rating)s so far)", values)
    : gettext("%(name)s (%(rating)s)", values);
}

/** @param {Race} race */
export function versus({ players, series, rated }) {
  const [first, second] = players.map((player) => (rated ? withRating(player) : player.name));
  const values = { first, second, score: series.join("–") };
  return series.some(Boolean)
    ? gettext("%(first)s %(score)s %(second)s", values)
    : gettext("%(first)s against %(second)s", values);
}

/** The result, or `null` while there is none. @param {Race} race */
export function raceResult({ players, winner: seat, reason, head_start }) {
  if (reason === "draw")
    return {
      title: gettext("A draw"),
      text: sentences(timeUp(players[0]), gettext("Neither player cleared a card.")),
    };
  const winner = players.find((player) => player.seat === seat);
  const loser = players.find((player) => player.seat !== seat);
  if (!winner || !loser) return null;
  if (winner.void) {
    const text = winner.you
      ? gettext("A moderator has voided your win.")
      : gettext("A moderator has voided %(name)s’s win.", { name: winner.name });
    return { title: gettext("Race voided"), text };
  }
  const title = winner.you
    ? gettext("You win the race")
    : gettext("%(name)s wins", { name: winner.name });
  // Playing on can still earn a first win or a record, which would otherwise seem to belie the title.
  const alsoCleared =
    loser.you &&
    loser.status === "won" &&
    !loser.void &&
    gettext("You cleared it too, in %(time)s.", { time: formatTime(loser.time_ms ?? 0) });
  return {
    title,
    text: sentences(
      reason !== "cleared" && reason !== "abandoned" && timeUp(loser),
      whyWon(reason, winner, loser),
      reason === "cleared" &&
        head_start?.seat === loser.seat &&
        gettext("That includes a wait of %(time)s.", {
          time: formatTime(1000 * head_start.seconds),
        }),
      alsoCleared,
    ),
  };
}

/** @param {Racer} player */
function timeUp({ status }) {
  return status === "expired" && gettext("The ten minutes ran out.");
}

/** @param {string | null} reason @param {Racer} winner @param {Racer} loser */
function whyWon(reason, { you, name, cleared, time_ms }, loser) {
  const values = { name, cleared, fewer: loser.cleared, time: formatTime(time_ms ?? 0) };
  if (reason === "resigned")
    return loser.you ? gettext("You gave up.") : gettext("%(name)s gave up.", { name: loser.name });
  if (reason === "abandoned") {
    return loser.you
      ? gettext("You were away, or stopped moving, for too long.")
      : gettext("%(name)s was away, or stopped moving, for too long.", { name: loser.name });
  }
  if (reason === "cleared") {
    return you
      ? ngettext(
          "You cleared %(count)s card first, in %(time)s.",
          "You cleared all %(count)s cards first, in %(time)s.",
          cleared,
          values,
        )
      : ngettext(
          "%(name)s cleared %(count)s card first, in %(time)s.",
          "%(name)s cleared all %(count)s cards first, in %(time)s.",
          cleared,
          values,
        );
  }
  // The counts decide, not the reason: a winner who got there first may since have played on.
  if (cleared > loser.cleared) {
    return you
      ? gettext("You cleared more cards: %(cleared)s to %(fewer)s.", values)
      : gettext("%(name)s cleared more cards: %(cleared)s to %(fewer)s.", values);
  }
  if (reason !== "first_to_count") return "";
  return you
    ? gettext("Both cleared %(cleared)s, and you got there first.", values)
    : gettext("Both cleared %(cleared)s, and %(name)s got there first.", values);
}

/** What a screen reader should hear of the other players. @param {Race} before @param {Race} after */
export function raceNews(before, after) {
  const gone = before.players.filter(
    (old) => !after.players.some((player) => player.seat === old.seat),
  );
  const news = gone.map(({ you, name }) =>
    you ? gettext("You no longer have a seat.") : gettext("%(name)s has left.", { name }),
  );
  for (const player of after.players.filter(({ you }) => !you)) {
    const { name, ready } = player;
    const old = before.players.find(({ seat }) => seat === player.seat);
    const note = noteOn(player);
    if (!old) news.push(gettext("%(name)s has joined.", { name }));
    else if (old.ready !== ready)
      news.push(
        ready
          ? gettext("%(name)s is ready.", { name })
          : gettext("%(name)s is not ready.", { name }),
      );
    if (!old || after.phase === "countdown" || noteOn(old) === note) continue;
    news.push(
      note
        ? gettext("%(name)s: %(status)s.", { name, status: note })
        : gettext("%(name)s: here.", { name }),
    );
  }
  return news;
}

/** Club mates, and guests who have given one, race under their nicknames. @param {Omit<Race, "players"> & {players: (Racer & {nickname?: string | null})[]}} view @returns {Race} */
export function byNickname(view) {
  return {
    ...view,
    players: view.players.map((player) => ({ ...player, name: player.nickname ?? player.name })),
  };
}
