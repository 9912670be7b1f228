from functools import partial
from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.template.defaultfilters import linebreaksbr, pluralize, truncatechars

from accounts.bans import active_ban
from accounts.models import User
from accounts.names import isolated
from games.clock import tenths
from games.models import Game, Race, Report, Result
from moderation import acts, names
from moderation.admin.actions import Action
from moderation.admin.base import Button, ModerationAdmin
from moderation.admin.deal_facts import deal_facts
from moderation.admin.display import badge, case_of, joined, link, link_to
from moderation.admin.lists import choice_filter, field_filter
from moderation.admin.players import CLEARING_A_NICKNAME, ToldReasonForm
from moderation.admin.results import history_of
from moderation.admin.search import SEARCH_HELP, Search
from moderation.clubs import subject_of
from moderation.history import entries_of

OPEN = Report.Status.OPEN
FLAGS = Q(topic=Report.Topic.FLAG)


def _change_to(status: Report.Status, name: str, effect: str) -> Action:
    def applies(report: Report, by: User) -> bool:
        changes = (report.status == OPEN) != (status == OPEN)
        return changes and acts.may_touch(report.player, by)

    label, done = f"{name.capitalize()} the report", f"The report is {status}"
    service = partial(acts.set_status, status=status)
    return Action(name, label, effect, done, "games.close_report", service, applies, in_bulk=True)


def _may_clear(report: Report, by: User) -> bool:
    cleared = report.player.cleared_nicknames.filter(nickname=report.nickname)
    return bool(report.nickname) and acts.may_touch(report.player, by) and not cleared.exists()


def _result_of(report: Report) -> Result | None:
    return Result.objects.filter(game=report.game_id).first() if report.game_id else None


def _race_of(report: Report) -> Race | None:
    seat = report.game.seat if report.game else None
    return seat.race if seat else report.race


class ReportAdmin(ModerationAdmin):
    heading = "Reports and flags"
    search_help_text = SEARCH_HELP
    list_select_related = ("player", "reporter")
    list_display = ("__str__", "state", "summary", "created_at")
    fields = ("state", "about", "seen_in", "raised_by", "evidence", "created_at")
    list_filter = (
        field_filter("status", Report.Status.choices, "state"),
        choice_filter(
            "source", players=("Players’ reports", ~FLAGS), flags=("The site’s flags", FLAGS)
        ),
    )
    acts = (
        _change_to(
            Report.Status.RESOLVED,
            "resolve",
            "It was right, and has been dealt with. The reporter is told so. "
            "This alone does nothing to the player.",
        ),
        _change_to(Report.Status.DISMISSED, "dismiss", "There was nothing wrong, or no proof."),
        _change_to(OPEN, "reopen", "It returns to its player’s case for another look."),
        Action(
            "nickname",
            "Clear the nickname",
            CLEARING_A_NICKNAME,
            "The nickname is cleared",
            "games.rename_player",
            names.clear_reported_nickname,
            _may_clear,
            ToldReasonForm,
        ),
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        return super().get_queryset(request).prefetch_related("player__former_names")

    def matching(self, search: Search) -> Q:
        if search.race:
            return Q(race=search.race) | Q(game__in=Game.objects.filter(seat__race=search.race))
        return Q(game=search.game) if search.game else search.of_players("player")

    def logged(self, obj: Report) -> Q:
        """With all that its buttons can do, to the result, the race and, since, the player."""
        since = entries_of(obj.player) & Q(action_time__gte=obj.created_at)
        if obj.game is None:
            return entries_of(obj) | entries_of(obj.race) | since
        # A void is logged for both the result and its player.
        since &= ~Q(change_message__contains=f" the result of {obj.game.public_id}")
        return entries_of(obj) | history_of(obj.game) | since

    def page_context(self, request: HttpRequest, obj: Report) -> dict[str, Any]:
        return deal_facts(obj.game.deal, obj.game) if obj.game else {}

    def buttons(self, request: HttpRequest, obj: Report) -> list[Button]:
        result, ban = _result_of(obj), active_ban(obj.player)
        race = _race_of(obj)
        return [
            *(self.buttons_for(request, named) if (named := subject_of(obj)) else []),
            *(self.buttons_for(request, result) if result else []),
            *(self.buttons_for(request, race, "cancel") if race else []),
            *([] if obj.club_name else self.buttons_for(request, obj.player, "rename")),
            *self.buttons_for(request, obj.player, "ban"),
            *(self.buttons_for(request, ban) if ban else []),
            *self.buttons_for(request, obj),
        ]

    def state(self, report: Report) -> str:
        return badge(report.get_status_display(), "gold" if report.status == OPEN else "")

    @admin.display(description="Details")
    def summary(self, report: Report) -> str:
        return truncatechars(report.evidence, 90)

    def about(self, report: Report) -> str | None:
        player = report.player
        banned = badge("Banned", "bad") if active_ban(player) else None
        name = report.reported_name
        when = "in that race" if report.nickname and report.race else "at the time"
        then = f"called {isolated(name)} {when}" if name != player.username else None
        then = "the club’s owner" if report.club_name else then
        return joined([link_to(player), then, banned, link(case_of(player.pk), "their case")])

    def seen_in(self, report: Report) -> str:
        parts = [link_to(report.game)]
        if result := _result_of(report):
            text = f"{result.get_outcome_display()} in {tenths(result.time_ms)}"
            void = badge("Void", "bad") if result.voided_at else None
            where = link_to(result.game.daily)
            parts = [
                link_to(result, f"{text}, {result.moves} move{pluralize(result.moves)}"),
                void,
                where,
            ]
        places = [link_to(_race_of(report)), link_to(subject_of(report))]
        elsewhere = "Rated races" if report.topic == Report.Topic.FLAG else "A board or profile"
        return joined([*parts, *places]) or elsewhere

    def raised_by(self, report: Report) -> str:
        if report.topic == Report.Topic.FLAG:
            return "The site. A flag is a reason to look, not proof."
        return link_to(report.reporter) or "A player who has left"

    @admin.display(description="Details")
    def evidence(self, report: Report) -> str:
        return linebreaksbr(report.evidence or "None given", autoescape=True)
