from datetime import timedelta
from functools import partial
from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth.forms import UsernameField
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from accounts.bans import active_ban, term
from accounts.models import Ban, User
from accounts.names import validate_name
from games.models import Game, Race, Report, Result
from moderation import acts
from moderation.admin.actions import Action, ReasonForm
from moderation.admin.base import Button, ModerationAdmin
from moderation.admin.display import badge, joined, link, link_to, list_of
from moderation.admin.lists import choice_filter, name_starts, players_called

BAN_DAYS = {"1": "A day", "7": "A week", "30": "30 days", "365": "A year", "0": "For good"}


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


class RenameForm(ToldReasonForm):
    name = UsernameField(
        label="New name",
        required=False,
        validators=[validate_name],
        help_text="Leave it empty for a generated one. To undo a rename, type the old name.",
    )


def _may_ban(player: User, by: User) -> bool:
    return acts.may_touch(player, by) and player != by and active_ban(player) is None


class PlayerAdmin(ModerationAdmin):
    heading = "Players"
    search_help_text = "A name, or how it begins."
    list_display = ("username", "role", "standing", "date_joined")
    fields = ("role", "standing", "date_joined", "last_login", "their_record")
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
            "They cannot play or report, and leave every board, until the ban ends or is lifted.",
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
            "The old name disappears everywhere, and nobody can take it. "
            "The player keeps their games, and can still log in with it.",
            "The player is renamed",
            "games.rename_player",
            acts.rename,
            acts.may_touch,
            RenameForm,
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
        return players.annotate(is_banned=Exists(bans))

    def matching(self, text: str) -> Q:
        return name_starts(text)

    def buttons(self, request: HttpRequest, obj: User) -> list[Button]:
        ban = active_ban(obj)
        return (self.buttons_for(request, ban) if ban else []) + self.buttons_for(request, obj)

    def role(self, player: User) -> str:
        if not player.is_active:
            return "Closed account"
        if player.is_superuser or player.is_staff:
            return "Superuser" if player.is_superuser else "Moderator"
        return "Guest" if player.is_guest else "Account"

    def standing(self, player: Any) -> str:
        return badge("Banned", "bad") if player.is_banned else badge("Free to play", "good")

    def their_record(self, player: User) -> str | None:
        return joined(
            link(list_of(model, q=player.username), model._meta.verbose_name_plural)
            for model in (Result, Game, Race, Report, Ban)
        )


class BanAdmin(ModerationAdmin):
    heading = "Bans"
    search_help_text = "A player’s name, or how it begins."
    list_select_related = ("user", "issued_by", "lifted_by")
    list_display = ("__str__", "state", "length", "reason", "issued_at")
    fields = ("player", "state", "length", "reason", "issuer", "issued_at", "lifted_at")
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

    def matching(self, text: str) -> Q:
        return Q(user__in=players_called(text))

    @admin.display(description="Issued by")
    def issuer(self, ban: Ban) -> str | None:
        return link_to(ban.issued_by)

    def length(self, ban: Ban) -> str:
        return term(ban)

    def state(self, ban: Ban) -> str:
        if ban.is_active:
            return badge("In force", "bad")
        return badge("Lifted" if ban.lifted_at else "Run out")
