"""What each message that is no move does to a duel, or to a room."""

from datetime import datetime

from django.utils.translation import gettext_lazy as _

from core.refusals import Refusal
from games.live import messages
from games.races import leaving, matches, members, rounds
from games.races.state import RaceState


def apply(
    message: messages.Message, user_id: int | None, race: RaceState, now: datetime
) -> RaceState:
    match message:
        case messages.Ready(ready=ready) if not race.is_event:
            matches.refuse_if_unseen(race, message.terms_version if ready else None)
            return leaving.catch_up(race, now).set_ready(user_id, ready, now)
        case messages.Claim():
            return leaving.claim(race, user_id, now)
        case messages.Rematch():
            return race.offer_rematch(user_id, wanted=False)
        case messages.Leave() if not race.is_room:
            return race.leave(user_id, now)
        case messages.FreeSeat() if not race.is_room:
            return race.free_seats(user_id, now)
    return _in_room(message, user_id, leaving.catch_up(race, now), now)


def _in_room(
    message: messages.Message, user_id: int | None, race: RaceState, now: datetime
) -> RaceState:
    if isinstance(message, messages.Configure):
        return rounds.configure(race, user_id, now, message.seats, message.locked, message.grace_s)
    rounds.refuse_unless_room(race)
    match message:
        case messages.Start():
            return rounds.start(race, user_id, now)
        case messages.EndRound():
            return rounds.end(race, user_id, now)
        case messages.Finish():
            return rounds.finish(race, user_id, now)
        case messages.Leave():
            return members.leave(race, user_id, now)
        case messages.Remove(seat=seat):
            return members.remove(race, user_id, seat, now)
        case messages.GiveSeat(seat=seat, to=to):
            return members.give_seat(race, user_id, seat, to)
        case messages.SitOut(out=out):
            return members.sit_out(race, user_id, out)
    raise Refusal("wrong_phase", _("That can be done only in a race between two."), 409)
