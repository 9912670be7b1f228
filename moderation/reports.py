from dataclasses import dataclass

from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.names import name_key
from core.limits import HOUR, Limit
from core.refusals import Refusal
from games import lookup
from games.models import Game, Race, Report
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


def opponent_in(code: str, asker: User | None, address: str) -> Subject:
    race = lookup.race_by_code(code, address)
    seats = {seat.user_id: seat for seat in race.seats.select_related("user")}
    if asker is None or seats.pop(asker.pk, None) is None:
        raise not_seated()
    if not seats:
        raise Refusal("not_found", _("Nobody else is in that race."), 404)
    [seat] = seats.values()
    return Subject(seat.user, Game.objects.filter(seat=seat).first(), race)


def refuse_if_own(subject: Subject, reporter: User | None) -> None:
    if reporter == subject.player:
        raise Refusal("own_report", _("That is you. You can report only other players."))


def send(subject: Subject, reporter: User, topic: str, details: str, address: str) -> None:
    """File a report. One that the same player has sent already, and is still open, is added to."""
    refuse_if_own(subject, reporter)
    REPORTS.spend(reporter.pk)
    REPORTS_PER_ADDRESS.spend(address)
    about = {"player": subject.player, "game": subject.game, "race": subject.race, "topic": topic}
    earlier = Report.objects.filter(reporter=reporter, status=Report.Status.OPEN, **about).first()
    if earlier is None:
        Report.objects.create(reporter=reporter, details=details, **about)
    elif details not in earlier.details:
        earlier.details = f"{earlier.details}\n{details}".strip()
        earlier.save(update_fields=["details"])
