"""Clubs and their members. A club's link is never shown: it would let a moderator in."""

import re
from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from accounts.forms import NameField
from accounts.names import isolated, validate_nickname
from moderation import acts, clubs
from moderation.admin.actions import Action
from moderation.admin.base import ModerationAdmin
from moderation.admin.display import joined, link_to
from moderation.admin.players import CLEARING_A_NICKNAME, ToldReasonForm
from moderation.admin.search import Search
from moderation.history import entries_of
from social.models import Club, Member

_LINK = re.compile(r"/clubs/([A-Za-z0-9]+)")


class ClubNameForm(ToldReasonForm):
    name = NameField(
        label="New name",
        required=False,
        validators=[validate_nickname],
        help_text="Leave it empty for a generated one. To undo a rename, type the old name.",
    )


class NamesAdmin(ModerationAdmin):
    """These are players' names by another way, so they take the same rights."""

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("accounts.view_user")


class ClubAdmin(NamesAdmin):
    heading = "Clubs"
    search_help_text = "Any part of a club’s name or its owner’s, or the club’s link."
    list_select_related = ("owner",)
    list_display = ("__str__", "owned_by", "created_at")
    fields = ("owned_by", "its_members", "names_removed", "created_at")
    acts = (
        Action(
            "rename",
            "Rename the club",
            "The old name disappears, from its owner’s nicknames and other clubs too, "
            "and nobody can take it. "
            "Its owner is told, and can choose another.",
            "The club is renamed",
            "games.rename_player",
            clubs.rename_club,
            lambda club, by: acts.may_touch(club.owner, by),
            ClubNameForm,
        ),
    )

    def matching(self, search: Search) -> Q:
        if link := _LINK.search(search.text):
            return Q(code=link[1].upper())
        return Q(name__icontains=search.text) | search.of_players("owner")

    def owned_by(self, club: Club) -> str | None:
        return link_to(club.owner)

    @admin.display(description="Members")
    def its_members(self, club: Club) -> str | None:
        members = club.members.select_related("user").order_by("pk")
        return joined(link_to(member, isolated(member.name)) for member in members)

    def names_removed(self, club: Club) -> str:
        return joined(map(isolated, club.removed_names)) or "None"


class MemberAdmin(NamesAdmin):
    heading = "Club members"
    search_help_text = "Any part of a nickname, or of a player’s name."
    list_select_related = ("user", "club")
    list_display = ("__str__", "player", "joined_at")
    fields = ("player", "called", "in_club", "joined_at")
    acts = (
        Action(
            "reset",
            "Remove the nickname",
            CLEARING_A_NICKNAME,
            "The nickname is removed",
            "games.rename_player",
            clubs.remove_nickname,
            lambda member, by: bool(member.nickname) and acts.may_touch(member.user, by),
            ToldReasonForm,
        ),
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Member]:
        return super().get_queryset(request).select_related("user", "club")

    def matching(self, search: Search) -> Q:
        return Q(nickname__icontains=search.text) | search.of_players("user")

    def logged(self, obj: Member) -> Q:
        return entries_of(obj.user)

    @admin.display(description="Nickname")
    def called(self, member: Member) -> str:
        return isolated(member.nickname) or "None"

    @admin.display(description="Club")
    def in_club(self, member: Member) -> str | None:
        return link_to(member.club)
