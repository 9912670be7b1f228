from typing import Any

from django.contrib import admin
from django.db.models import Q
from django.http import HttpRequest

from games.clock import tenths
from games.models import DailyDeal, Game, Result
from games.play.counting import BOARD_RULES
from moderation import acts
from moderation.admin.actions import Action
from moderation.admin.base import Button, ModerationAdmin
from moderation.admin.deal_facts import deal_facts
from moderation.admin.display import badge, joined, link_to
from moderation.admin.lists import choice_filter, field_filter
from moderation.admin.search import SEARCH_HELP, Search
from moderation.cases.queue import HELD
from moderation.history import entries_of

GAME_SEARCH_HELP = f"{SEARCH_HELP} A date such as 2026-09-17 finds its daily’s."


def games_matching(search: Search, to_game: str = "") -> Q:
    """Each part is looked up first, so that the list's own query can use one index."""
    if search.date:
        day = DailyDeal.objects.filter(date=search.date).values_list("pk", flat=True)
        return Q(**{f"{to_game}daily__in": list(day)})
    if search.race:
        return Q(pk__in=Game.objects.filter(seat__race=search.race))
    return Q(pk=search.game.pk) if search.game else search.of_players("user")


def history_of(game: Game) -> Q:
    """What was done to a game's result, or to its race."""
    return entries_of(Result(pk=game.pk)) | entries_of(game.seat.race if game.seat else None)


def _stands(result: Result) -> bool:
    return result.voided_at is None and result.race_outcome != Result.RaceOutcome.CANCELLED


def _where(game: Game) -> str | None:
    attempt = f"attempt {game.attempt}" if game.attempt else None
    race = game.seat.race if game.seat else None
    return joined([link_to(game.daily), attempt, link_to(race)]) or game.get_mode_display()


class ResultAdmin(ModerationAdmin):
    heading = "Results"
    search_help_text = GAME_SEARCH_HELP
    list_select_related = ("user",)
    list_display = ("__str__", "standing", "kind", "time", "moves", "ended_at")
    fields = ("player", "standing", "played", "time", "move_count", "score", "ended_at", "reports")
    list_filter = (
        choice_filter(
            "standing",
            counts=("Stands", Q(voided_at=None) & ~Q(race_outcome=Result.RaceOutcome.CANCELLED)),
            held=("Held", HELD),
            void=("Void", Q(voided_at__isnull=False)),
        ),
        field_filter("outcome", Game.Status.choices[1:]),
        field_filter("kind", Game.Kind.choices),
        field_filter("rules", [(name, name) for name in BOARD_RULES]),
    )
    acts = (
        Action(
            "accept",
            "Accept the result",
            "A person did play it. It takes its place on the boards at once. "
            "You can still void it later.",
            "The result is accepted",
            "games.void_result",
            acts.accept,
            lambda result, by: result.is_held and _stands(result) and acts.may_judge(result, by),
            in_bulk=True,
        ),
        Action(
            "void",
            "Void the result",
            "It leaves the boards, streaks and statistics at once. You can restore it later.",
            "The result is void",
            "games.void_result",
            acts.void,
            lambda result, by: _stands(result) and acts.may_judge(result, by),
            in_bulk=True,
        ),
        Action(
            "restore",
            "Restore the result",
            "It counts again on the boards, and in streaks and statistics.",
            "The result counts again",
            "games.void_result",
            acts.restore,
            lambda result, by: result.voided_at is not None and acts.may_judge(result, by),
            in_bulk=True,
        ),
    )

    def matching(self, search: Search) -> Q:
        return games_matching(search, "game__")

    def page_context(self, request: HttpRequest, obj: Result) -> dict[str, Any]:
        return deal_facts(obj.game.deal, obj.game)

    def buttons(self, request: HttpRequest, obj: Result) -> list[Button]:
        seat = obj.game.seat
        return [
            *self.buttons_for(request, obj),
            *(self.buttons_for(request, seat.race) if seat else []),
            *self.buttons_for(request, obj.user, "ban"),
        ]

    def logged(self, obj: Result) -> Q:
        return history_of(obj.game)

    def standing(self, result: Result) -> str:
        if result.voided_at:
            return badge("Void", "bad")
        if result.race_outcome == Result.RaceOutcome.CANCELLED:
            return badge("Race cancelled")
        if result.is_held:
            return badge("Held: faster than a person can play", "gold")
        return badge("Stands", "good")

    def played(self, result: Result) -> str | None:
        return joined([_where(result.game), link_to(result.game)])

    def time(self, result: Result) -> str:
        return tenths(result.time_ms)

    @admin.display(description="Moves")
    def move_count(self, result: Result) -> str:
        fewest = result.game.deal.fewest_moves
        return f"{result.moves} (fewest possible: {fewest})" if fewest else str(result.moves)

    def reports(self, result: Result) -> str:
        reports = result.game.reports.order_by("-pk")[:20]
        return joined(link_to(each, each.get_topic_display()) for each in reports) or "None"


class GameAdmin(ModerationAdmin):
    heading = "Games"
    search_help_text = GAME_SEARCH_HELP
    list_select_related = ("user",)
    list_display = ("game", "player", "status", "mode", "move_count", "started_at")
    fields = ("player", "status", "played", "move_count", "started_at", "its_result")
    list_filter = (
        field_filter("status", Game.Status.choices, playing=Q(pk__in=Game.objects.open())),
        field_filter("mode", Game.Mode.choices),
    )

    def matching(self, search: Search) -> Q:
        return games_matching(search)

    def page_context(self, request: HttpRequest, obj: Game) -> dict[str, Any]:
        return deal_facts(obj.deal, obj)

    def logged(self, obj: Game) -> Q:
        return history_of(obj)

    def game(self, game: Game) -> str:
        return game.public_id

    def played(self, game: Game) -> str | None:
        return _where(game)

    @admin.display(description="Moves")
    def move_count(self, game: Game) -> int:
        return game.last_seq

    @admin.display(description="Result")
    def its_result(self, game: Game) -> str:
        return link_to(Result.objects.filter(game=game).first()) or "None yet"
