from datetime import timedelta
from functools import partial
from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.html import format_html

from accounts.bans import active_ban, term
from accounts.forms import NameField
from accounts.models import Ban, User
from accounts.names import isolated, validate_name
from accounts.second_factor import factors
from games.models import Game, Race, Report, Result
from moderation import acts, names
from moderation.admin.actions import Action, ReasonForm
from moderation.admin.base import Button, ModerationAdmin
from moderation.admin.display import badge, case_of, joined, link, link_to, list_of
from moderation.admin.lists import choice_filter
from moderation.admin.search import SEARCH_HELP, Search

BAN_DAYS = {"1": "A day", "7": "A week", "30": "30 days", "365": "A year", "0": "For good"}
CLEARING_A_NICKNAME = (
    "It goes from all their rooms and clubs, which show their own name. "
    "The player is told, and can choose another nickname, but not this one."
)


class ToldReasonForm(ReasonForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["reason"].help_text = "The player will read this, but not who wrote it."


class BanForm(ToldReasonForm):
    length = forms.TypedChoiceField(
        label="How long",
        choices=list(BAN_DAYS.items()),
        coerce=lambda days: timedelta(int(days)) or None,
        initial="7",
        widget=forms.RadioSelect,
    )
    for_cheating = forms.ChoiceField(
        label="What for",
        choices=[
            ("cheating", "Cheating: the points of all their rated wins go back to the losers"),
            ("other", "Something else"),
        ],
        required=False,
        initial="cheating",
        widget=forms.RadioSelect,
    )

    def clean_for_cheating(self) -> bool:
        return bool(self.cleaned_data["for_cheating"] != "other")


class RenameForm(ToldReasonForm):
    name = NameField(
        label="New name",
        required=False,
        validators=[validate_name],
        help_text="Leave it empty for a generated one. To undo a rename, type the old name.",
    )


class GiveBackForm(ReasonForm):
    name = NameField(help_text="As it stands under Earlier names.")


def _has_lost_a_name(player: User, by: User) -> bool:
    is_removed = any(each.removed for each in player.former_names.all())
    has_lost = is_removed or player.cleared_nicknames.exists()
    return has_lost and player.is_active and acts.may_touch(player, by)


def _may_ban(player: User, by: User) -> bool:
    allowed = acts.may_touch(player, by) and player != by
    return allowed and player.is_active and active_ban(player) is None


def same_browser_as(player: User) -> str:
    if account := player.logged_in_to:
        return format_html("This guest’s browser then logged in to {}.", link_to(account))
    if guests := joined(link_to(guest) for guest in player.linked_guests.order_by("pk")):
        return format_html("Logged in where a guest with a ban had played: {}", guests)
    return "No link is known"


class PlayerAdmin(ModerationAdmin):
    heading = "Players"
    search_help_text = "Any part of a present or former name, a race’s code, or a link."
    list_display = ("name", "role", "standing", "earlier_names", "date_joined")
    fields = (
        "role",
        "standing",
        "earlier_names",
        "same_browser",
        "date_joined",
        "last_login",
        "their_record",
    )
    list_filter = (
        choice_filter(
            "role",
            account=("Accounts", Q(is_guest=False)),
            guest=("Guests", Q(is_guest=True)),
            staff=("Staff", Q(is_staff=True)),
        ),
        choice_filter(
            "standing", banned=("Banned", lambda: Q(pk__in=Ban.objects.active().values("user")))
        ),
    )
    acts = (
        Action(
            "ban",
            "Ban the player",
            "They cannot play or report, and leave every board, until the ban ends or is lifted. "
            "A duel of theirs that has no result yet is cancelled, and they leave any room.",
            "The player is banned",
            "games.ban_player",
            acts.ban,
            _may_ban,
            BanForm,
            in_bulk=True,
        ),
        Action(
            "rename",
            "Force a rename",
            "The name disappears everywhere, as a nickname and from their clubs too, and nobody "
            "can take it. The player keeps their games, can still log in with it, and can choose "
            "another. If they have changed a name that is in an open report, that one is removed "
            "and they keep the new one.",
            "The name is removed",
            "games.rename_player",
            names.rename,
            lambda player, by: player.is_active and acts.may_touch(player, by),
            RenameForm,
        ),
        Action(
            "give-back",
            "Give a name back",
            "A nickname returns in their clubs, and they can use it in rooms. "
            "A former name is theirs to choose again.",
            "The name is given back",
            "games.rename_player",
            names.give_back,
            _has_lost_a_name,
            GiveBackForm,
        ),
        Action(
            "reset",
            "Make a reset link",
            "For a member who has forgotten their password and has no email address. Whoever has "
            "the link can take over the account, so make sure who is asking. "
            "It works once, for three days, and not after they next log in.",
            "Send them this link. It is not shown again",
            None,
            acts.make_reset_link,
            lambda player, _: acts.can_be_reset(player),
            gives_link=True,
        ),
        Action(
            "unlock",
            "Remove the second factor",
            "For a member who has lost their passkeys, app and recovery codes. Their password "
            "alone then opens the account, so make sure who is asking.",
            "The second factor is removed",
            None,
            acts.remove_second_factor,
            lambda player, _: acts.can_be_reset(player) and factors.of(player).exists(),
        ),
        Action(
            "appoint",
            "Appoint as a moderator",
            "They can log in here and moderate, but cannot appoint others or touch staff.",
            "The player is now a moderator",
            None,
            partial(acts.set_moderator, appointed=True),
            lambda player, _: not (player.is_staff or player.is_guest or player.is_superuser),
        ),
        Action(
            "remove",
            "Remove as a moderator",
            "They become an ordinary player again. What they did stays in the history.",
            "The player is no longer a moderator",
            None,
            partial(acts.set_moderator, appointed=False),
            lambda player, _: player.is_staff and not player.is_superuser,
        ),
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        bans = Ban.objects.active().filter(user=OuterRef("pk"))
        players: QuerySet[User] = super().get_queryset(request)
        players = players.prefetch_related("former_names", "cleared_nicknames")
        return players.annotate(is_banned=Exists(bans))

    def matching(self, search: Search) -> Q:
        return Q(pk__in=search.players())

    def buttons(self, request: HttpRequest, obj: User) -> list[Button]:
        ban = active_ban(obj)
        return (self.buttons_for(request, ban) if ban else []) + self.buttons_for(request, obj)

    def name(self, player: User) -> str:
        return isolated(player.username)

    def earlier_names(self, player: User) -> str:
        former = (
            f"{isolated(each.name)}{' (removed)' if each.removed else ''}"
            for each in player.former_names.all()
        )
        cleared = player.cleared_nicknames.all()
        nicknames = (f"{isolated(each.nickname)} (nickname, removed)" for each in cleared)
        return joined([*former, *nicknames]) or "None"

    def same_browser(self, player: User) -> str:
        return same_browser_as(player)

    def role(self, player: User) -> str:
        if not player.is_active:
            return "Closed account"
        if player.is_superuser or player.is_staff:
            return "Superuser" if player.is_superuser else "Moderator"
        return "Guest" if player.is_guest else "Account"

    def standing(self, player: Any) -> str:
        if player.is_banned:
            return badge("Banned", "bad")
        return badge("Free to play", "good") if player.is_active else badge("Gone")

    def their_record(self, player: User) -> str | None:
        lists = (
            link(list_of(model, q=player.username), model._meta.verbose_name_plural)
            for model in (Result, Game, Race, Report, Ban)
        )
        return joined([link(case_of(player.pk), "their case and notes"), *lists])


class BanAdmin(ModerationAdmin):
    heading = "Bans"
    search_help_text = SEARCH_HELP
    list_select_related = ("user", "issued_by", "lifted_by")
    list_display = ("__str__", "state", "length", "reason", "issued_at")
    fields = (
        "player",
        "same_browser",
        "state",
        "length",
        "reason",
        "for_cheating",
        "issuer",
        "issued_at",
        "lifted_at",
    )
    list_filter = (
        choice_filter(
            "state",
            active=("In force", lambda: Q(pk__in=Ban.objects.active())),
            lifted=("Lifted", Q(lifted_at__isnull=False)),
            over=("Run out", lambda: Q(lifted_at=None, until__lte=timezone.now())),
        ),
    )
    acts = (
        Action(
            "lift",
            "Lift the ban",
            "The player can play again, and their results return to the boards.",
            "The ban is lifted",
            "games.ban_player",
            acts.lift,
            lambda ban, by: ban.is_active and acts.may_touch(ban.user, by),
            in_bulk=True,
        ),
    )

    def matching(self, search: Search) -> Q:
        return search.of_players("user")

    @admin.display(description="Issued by")
    def issuer(self, ban: Ban) -> str | None:
        return link_to(ban.issued_by)

    def same_browser(self, ban: Ban) -> str:
        return same_browser_as(ban.user)

    def length(self, ban: Ban) -> str:
        return term(ban)

    def state(self, ban: Ban) -> str:
        if ban.is_active:
            return badge("In force", "bad")
        return badge("Lifted" if ban.lifted_at else "Run out")
