from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest

from accounts.forms import NameField
from accounts.models import User
from accounts.names import isolated
from games.models import Game, Race, Result, Seat
from moderation import acts, names
from moderation.admin.actions import Action
from moderation.admin.base import ModerationAdmin
from moderation.admin.deal_facts import deal_facts
from moderation.admin.display import badge, joined, link_to, title_of
from moderation.admin.lists import choice_filter
from moderation.admin.players import CLEARING_A_NICKNAME, ToldReasonForm
from moderation.admin.search import SEARCH_HELP, Search

_OPEN = Race.objects.filter(closed="")
# As subqueries, these are read from the index of open races, whatever order the list asks for.
IN_PROGRESS = Q(pk__in=_OPEN.filter(starts_at__isnull=False))
_IN_LOBBY = Q(pk__in=_OPEN.filter(starts_at=None))


def _may_cancel(race: Race, by: User) -> bool:
    impartial = all(acts.may_touch(seat.user, by) for seat in race.seats.all())
    return impartial and race.closed != Race.Closed.CANCELLED


class NicknameForm(ToldReasonForm):
    nickname = NameField(help_text="As it stands in the list of players.")


def _seated(seat: Seat) -> str | None:
    called = f"{title_of(seat.user)}, as {isolated(seat.nickname)}" if seat.nickname else None
    return link_to(seat.user, called)


class RaceAdmin(ModerationAdmin):
    heading = "Races"
    search_help_text = SEARCH_HELP
    list_display = ("race", "players", "phase", "created_at")
    fields = (
        "players",
        "phase",
        "won_by",
        "reason",
        "created_at",
        "starts_at",
        "head_start",
        "games",
    )
    list_filter = (
        choice_filter(
            "phase",
            lobby=("In the lobby", _IN_LOBBY),
            racing=("In progress", IN_PROGRESS),
            finished=("Finished", Q(closed=Race.Closed.FINISHED)),
            cancelled=("Cancelled", Q(closed=Race.Closed.CANCELLED)),
        ),
    )
    acts = (
        Action(
            "cancel",
            "Cancel the race",
            "Its games end at once, and the race counts for nobody. If it is a room’s latest "
            "round, the room closes. This cannot be undone.",
            "The race is cancelled",
            "games.cancel_race",
            acts.cancel_race,
            _may_cancel,
            in_bulk=True,
        ),
        Action(
            "nickname",
            "Clear a nickname",
            CLEARING_A_NICKNAME,
            "The nickname is cleared",
            "games.rename_player",
            names.clear_nickname_in,
            lambda race, _: any(seat.nickname for seat in race.seats.all()),
            NicknameForm,
        ),
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Race]:
        return super().get_queryset(request).prefetch_related("seats__user")

    def matching(self, search: Search) -> Q:
        if search.race:
            return Q(pk=search.race.pk)
        if search.game:
            return Q(pk__in=Seat.objects.filter(game=search.game).values("race"))
        if (ids := search.few_players()) is None:
            return Q(Exists(search.players().filter(seats__race=OuterRef("pk"))))
        return Q(pk__in=Seat.objects.filter(user__in=ids).values("race"))

    def page_context(self, request: HttpRequest, obj: Race) -> dict[str, Any]:
        return deal_facts(obj.deal)

    def race(self, race: Race) -> str:
        return race.code

    def players(self, race: Race) -> str | None:
        seats = sorted(race.seats.all(), key=lambda seat: seat.number)
        return joined(map(_seated, seats))

    def phase(self, race: Race) -> str | None:
        phase = badge(race.phase.capitalize(), "" if race.closed else "gold")
        return joined(
            [
                phase,
                f"round {race.round} of {'a room' if race.kind == 'room' else 'an event'}"
                if race.is_room
                else None,
            ]
        )

    def head_start(self, race: Race) -> str:
        return (
            f"{race.head_start_s} s for seat {race.head_start_seat}"
            if race.head_start_s
            else "None"
        )

    def won_by(self, race: Race) -> str:
        first = [seat for seat in race.seats.all() if seat.number == race.winner]
        winners = (link_to(seat.user) for seat in first)
        won = Result.objects.filter(game__seat__in=first)
        void = badge("Void", "bad") if won.exclude(voided_at=None).exists() else None
        return joined([*winners, void]) or "Nobody"

    def games(self, race: Race) -> str:
        games = Game.objects.filter(seat__race=race).select_related("user").order_by("pk")
        return (
            joined(link_to(game, f"{title_of(game.user)}: {game.status}") for game in games)
            or "None"
        )
