from typing import Any

from django.contrib import admin
from django.db.models import Q
from django.http import HttpRequest

from games.clock import tenths
from games.engine import RULE_SETS
from games.models import DailyDeal, Game, Result
from moderation import acts
from moderation.admin.actions import Action
from moderation.admin.base import Button, ModerationAdmin
from moderation.admin.deal_facts import deal_facts
from moderation.admin.display import badge, joined, link_to
from moderation.admin.lists import choice_filter, date_in, field_filter, players_called

SEARCH_HELP = "A player’s name, a game’s id, or a daily’s date such as 2026-09-17."


def games_matching(text: str, to_game: str = "") -> Q:
    """Each part is looked up first, so that the list's own query can use one index."""
    if date := date_in(text):
        day = DailyDeal.objects.filter(date=date).values_list("pk", flat=True)
        return Q(**{f"{to_game}daily__in": list(day)})
    if game := Game.objects.filter(public_id=text).values_list("pk", flat=True).first():
        return Q(pk=game)
    return Q(user__in=players_called(text))


def _where(game: Game) -> str | None:
    attempt = f"attempt {game.attempt}" if game.attempt else None
    race = game.seat.race if game.seat else None
    return joined([link_to(game.daily), attempt, link_to(race)]) or game.get_kind_display()


class ResultAdmin(ModerationAdmin):
    heading = "Results"
    search_help_text = SEARCH_HELP
    list_select_related = ("user",)
    list_display = ("__str__", "standing", "kind", "time", "moves", "ended_at")
    fields = ("player", "standing", "played", "time", "move_count", "score", "ended_at", "reports")
    list_filter = (
        choice_filter(
            "standing",
            counts=("Counts", Q(voided_at=None)),
            void=("Void", Q(voided_at__isnull=False)),
        ),
        field_filter("outcome", Game.Status.choices[1:]),
        field_filter("kind", Game.Kind.choices),
        field_filter("rules", [(name, name) for name in RULE_SETS]),
    )
    acts = (
        Action(
            "void",
            "Void the result",
            "It leaves the boards, streaks and statistics at once. You can restore it later.",
            "The result is void",
            "games.void_result",
            acts.void,
            lambda result, by: result.voided_at is None and acts.may_judge(result.user_id, by),
            in_bulk=True,
        ),
        Action(
            "restore",
            "Restore the result",
            "It counts again on the boards, and in streaks and statistics.",
            "The result counts again",
            "games.void_result",
            acts.restore,
            lambda result, by: result.voided_at is not None and acts.may_judge(result.user_id, by),
            in_bulk=True,
        ),
    )

    def matching(self, text: str) -> Q:
        return games_matching(text, "game__")

    def page_context(self, request: HttpRequest, obj: Result) -> dict[str, Any]:
        return deal_facts(obj.game.deal, obj.game)

    def buttons(self, request: HttpRequest, obj: Result) -> list[Button]:
        return self.buttons_for(request, obj) + self.buttons_for(request, obj.user, "ban")

    def standing(self, result: Result) -> str:
        if result.voided_at:
            return badge("Void", "bad")
        if result.race_outcome == Result.RaceOutcome.CANCELLED:
            return badge("Race cancelled")
        return badge("Counts", "good")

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
    search_help_text = SEARCH_HELP
    list_select_related = ("user",)
    list_display = ("game", "player", "status", "kind", "move_count", "started_at")
    fields = ("player", "status", "played", "move_count", "started_at", "its_result")
    list_filter = (
        field_filter("status", Game.Status.choices, playing=Q(pk__in=Game.objects.open())),
        field_filter("kind", Game.Kind.choices),
    )

    def matching(self, text: str) -> Q:
        return games_matching(text)

    def page_context(self, request: HttpRequest, obj: Game) -> dict[str, Any]:
        return deal_facts(obj.deal, obj)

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
