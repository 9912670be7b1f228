"""Decisions, which can be undone, and appeals, which are answered."""

from functools import partial
from typing import Any

from django.contrib import admin
from django.db.models import Q
from django.http import HttpRequest
from django.template.defaultfilters import linebreaksbr

from accounts.models import User
from moderation import acts, appeals
from moderation.admin.actions import Action, ReasonForm
from moderation.admin.base import ModerationAdmin
from moderation.admin.display import badge, case_of, joined, link, link_to
from moderation.admin.lists import choice_filter
from moderation.admin.players import ToldReasonForm
from moderation.admin.search import SEARCH_HELP, Search
from moderation.cases import undoing
from moderation.history import entries_of
from moderation.models import Appeal, Decision

# Whoever may decide cases can read what was decided.
PERMISSION = "games.close_report"


class UndoForm(ReasonForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["reason"].help_text = "The player reads it if they get a name back."


class DecisionAdmin(ModerationAdmin):
    heading = "Decisions"
    search_help_text = SEARCH_HELP
    list_select_related = ("player", "by")
    list_display = ("__str__", "state", "summary", "by", "at")
    fields = ("about", "state", "summary", "reason", "moderator", "at")
    acts = (
        Action(
            "undo",
            "Undo the decision",
            "Its ban is lifted, its results and names are as they were, and its reports are open "
            "again. A race that the ban cancelled, or a club that it handed on, stays so.",
            "The decision is undone, and the case is open again",
            PERMISSION,
            undoing.undo,
            lambda decision, by: not decision.undone_at and acts.may_touch(decision.player, by),
            UndoForm,
        ),
    )

    def has_view_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return request.user.has_perm(PERMISSION)

    def matching(self, search: Search) -> Q:
        return search.of_players("player")

    def logged(self, obj: Decision) -> Q:
        return entries_of(obj.player)

    def about(self, decision: Decision) -> str | None:
        return joined([link_to(decision.player), link(case_of(decision.player_id), "their case")])

    def moderator(self, decision: Decision) -> str | None:
        return link_to(decision.by)

    def state(self, decision: Decision) -> str:
        return badge("Undone") if decision.undone_at else badge("Stands", "good")


def _is_waiting(appeal: Appeal, by: User) -> bool:
    return (
        acts.may_touch(appeal.user, by) and Appeal.objects.waiting().filter(pk=appeal.pk).exists()
    )


class AppealAdmin(ModerationAdmin):
    heading = "Appeals"
    search_help_text = SEARCH_HELP
    list_select_related = ("ban__user",)
    list_display = ("__str__", "state", "created_at")
    fields = ("player", "state", "the_ban", "their_words", "created_at", "answer")
    list_filter = (
        choice_filter("state", waiting=("Waiting", lambda: Q(pk__in=Appeal.objects.waiting()))),
    )
    acts = tuple(
        Action(
            name,
            label,
            effect,
            "The appeal is answered",
            "games.ban_player",
            partial(appeals.answer, is_granted=name == "grant"),
            _is_waiting,
            ToldReasonForm,
        )
        for name, label, effect in [
            ("grant", "Grant the appeal", "The ban is lifted. Results that were voided stay void."),
            ("refuse", "Turn the appeal down", "The ban stands, and they cannot appeal it again."),
        ]
    )

    def has_view_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return request.user.has_perm("games.ban_player")

    def matching(self, search: Search) -> Q:
        return search.of_players("ban__user")

    def logged(self, obj: Appeal) -> Q:
        return entries_of(obj.ban)

    def state(self, appeal: Appeal) -> str:
        if appeal.answered_at:
            return badge("Answered")
        is_waiting = appeal.ban.is_active and appeal.user.is_active
        return badge("Waiting", "gold") if is_waiting else badge("Needs no answer")

    def the_ban(self, appeal: Appeal) -> str | None:
        return link_to(appeal.ban, appeal.ban.reason)

    @admin.display(description="Their words")
    def their_words(self, appeal: Appeal) -> str:
        return linebreaksbr(appeal.text, autoescape=True)
