from dataclasses import dataclass

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from accounts.locks import lock_players
from accounts.models import User
from accounts.names import name_key
from core.limits import HOUR, Limit
from core.refusals import Refusal
from games import lookup
from games.models import Game, Race, Removal, Report, Seat
from games.races.state import not_seated

_TOO_MANY_REPORTS = _(
    "That is a lot of reports. A moderator will read those you sent; try again later."
)
REPORTS = Limit("reports", 20, HOUR, _TOO_MANY_REPORTS)
REPORTS_PER_ADDRESS = Limit("address-reports", 200, HOUR, _TOO_MANY_REPORTS)


@dataclass(frozen=True)
class Subject:
    """Whom a report is about, and where they were seen."""

    player: User
    game: Game | None = None
    race: Race | None = None
    nickname: str = ""


def named(name: str) -> Subject:
    # Changing one's name while the report is being written is no escape.
    player = User.objects.named(name) or _once_named(name)
    if player is None or not player.is_active:
        raise Refusal("not_found", _("No player has that name."), 404)
    return Subject(player)


def _once_named(name: str) -> User | None:
    former = Q(former_names__name_key=name_key(name), former_names__removed=False)
    return None if "\0" in name else User.objects.filter(former).first()


def of_game(public_id: str) -> Subject:
    game = lookup.find_game(public_id)
    if game.is_playing:
        raise Refusal("live", _("A game can be reported once it has ended."), 403)
    return Subject(game.user, game, game.seat.race if game.seat else None)


def opponent_in(code: str, asker: User | None, address: str, name: str = "") -> Subject:
    """The other player of a duel, or the one of this name in a room."""
    race = lookup.race_by_code(code, address)
    if asker is None or not race.has_had(asker):
        raise not_seated()
    if race.is_room:
        return _in_room(race, name)
    if seat := race.seats.exclude(user=asker).first():
        return _in_seat(seat)
    raise Refusal("not_found", _("Nobody else is in that race."), 404)


def _in_room(race: Race, name: str) -> Subject:
    """The host may remove them, or start the next round, while the report is being written."""
    if not name:
        raise Refusal("malformed", _("To report a player in a room, press their name there."))
    player = named(name).player
    seats = player.seats.filter(race__in=race.rounds())
    if seat := seats.filter(race=race).first():
        return _in_seat(seat)
    if removal := Removal.objects.filter(room__in=race.rounds(), user=player).first():
        return Subject(player, None, race, removal.nickname)
    if seat := seats.order_by("race").last():
        return _in_seat(seat)
    raise Refusal("not_found", _("That player has left the room."), 404)


def _in_seat(seat: Seat) -> Subject:
    return Subject(seat.user, Game.objects.filter(seat=seat).first(), seat.race, seat.nickname)


def refuse_if_own(subject: Subject, reporter: User | None) -> None:
    if reporter == subject.player:
        raise Refusal("own_report", _("That is you. You can report only other players."))


def send(subject: Subject, reporter: User, topic: str, details: str, address: str) -> None:
    """File a report. One that the same player has sent already, and is still open, is added to."""
    refuse_if_own(subject, reporter)
    REPORTS.spend(reporter.pk)
    REPORTS_PER_ADDRESS.spend(address)
    about = {"player": subject.player, "game": subject.game, "race": subject.race, "topic": topic}
    about["nickname"] = subject.nickname
    with transaction.atomic():
        lock_players(reporter.pk)
        same = Report.objects.filter(reporter=reporter, status=Report.Status.OPEN, **about)
        filed = same.first() or Report(reporter=reporter, **about)
        filed.details = with_line(filed.details, details)
        filed.save(update_fields=["details"] if filed.pk else None)


def with_line(text: str, line: str) -> str:
    return text if line in text else f"{text}\n{line}".strip()
