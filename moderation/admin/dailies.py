from typing import Any

from django.db.models import Q
from django.http import HttpRequest

from games.deals import daily
from games.models import DailyDeal, Result
from games.play import visibility
from games.solver import dealing
from moderation import acts
from moderation.admin.actions import Action
from moderation.admin.base import ModerationAdmin
from moderation.admin.deal_facts import deal_facts
from moderation.admin.display import badge, link, list_of
from moderation.admin.lists import choice_filter
from moderation.admin.search import Search


class DailyAdmin(ModerationAdmin):
    heading = "Dailies"
    search_help_text = "A date such as 2026-09-17, or a link to a daily."
    list_select_related = ("deal",)
    ordering = ("-date",)
    list_display = ("date", "state", "difficulty", "fewest_moves")
    fields = ("state", "difficulty", "fewest_moves", "results")
    list_filter = (
        choice_filter(
            "when",
            "date",
            coming=("Coming", lambda: Q(date__gt=daily.today())),
            today=("Today", lambda: Q(date=daily.today())),
            past=("Past", lambda: Q(date__lt=daily.today())),
        ),
    )
    acts = (
        Action(
            "replace",
            "Replace the deal",
            "This date gets a fresh deal of the same difficulty. This cannot be undone.",
            "The deal is replaced",
            "games.replace_daily",
            acts.replace_daily,
            lambda day, _: day.date > daily.today(),
        ),
    )

    def matching(self, search: Search) -> Q:
        return Q(pk=search.game.daily_id) if search.game else Q(date=search.date)

    def page_context(self, request: HttpRequest, obj: DailyDeal) -> dict[str, Any]:
        return deal_facts(obj.deal)

    def state(self, day: DailyDeal) -> str:
        return badge("Ready", "good") if day.deal.searched else badge("Being solved", "gold")

    def difficulty(self, day: DailyDeal) -> str:
        return "" if day.deal.ease is None else dealing.difficulty(day.deal.ease).capitalize()

    def fewest_moves(self, day: DailyDeal) -> int | str:
        shown = visibility.shows_fewest_moves(day)
        return day.deal.fewest_moves or "" if shown else "Shown on the day"

    def results(self, day: DailyDeal) -> str:
        return link(list_of(Result, q=str(day.date)), "The results on this deal")
