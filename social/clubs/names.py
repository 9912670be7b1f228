"""Clubs' names and nicknames. They follow the rules for nicknames in rooms."""

import secrets

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.models import User, Word
from core.refusals import Refusal
from games.races import nicknames
from social.inbox import notices
from social.models import Club, Member, Notice


def clean(typed: str) -> str:
    """A name as it is stored, however it was typed or pasted."""
    if name := nicknames.clean(typed):
        return name
    raise Refusal("bad_name", _("Use 2 to %(max)d characters."), **names.LENGTHS)


def nickname_for(player: User, club: Club, wanted: str) -> str:
    """What to store in a locked club. A copy of the player's own name would outlive a rename."""
    nickname = "" if wanted == player.username else nicknames.allowed(wanted, player)
    removed = club.removals.values_list("nickname", "user__username")
    if nickname and names.brings_back(nickname, (name for pair in removed for name in pair)):
        raise Refusal("bad_name", _("The owner removed a member of that name. Choose another."))
    if names.is_among(names.display_name(player.username, nickname), others_in(club, player)):
        sentence = _("Someone in the club has that name, or one like it. Add an initial.")
        raise Refusal("name_taken", sentence, 409)
    return nickname


def keep_distinct(members: QuerySet[Member]) -> None:
    """In locked clubs. One whose name is another's gets a number."""
    for member in members.select_related("club", "user"):
        name = names.made_distinct(member.name, others_in(member.club, member.user))
        if name != member.name:
            Member.objects.filter(pk=member.pk).update(nickname=name)


def others_in(club: Club, player: User) -> list[str]:
    mates = club.members.exclude(user=player).values_list("user__username", "nickname")
    return [names.display_name(*each) for each in mates]


def take_away(club: Club, reason: str, name: str = "") -> None:
    """A locked club's name, for the one given or else a generated one. Nobody can take it again."""
    name = name or f"Club {1000 + secrets.randbelow(9000)}"
    if name in club.removed_names:  # A removal is being undone.
        Word.objects.filter(kind=Word.Kind.CLUB_NAME, text=name).delete()
        club.removed_names.remove(name)
    else:
        Word.objects.get_or_create(kind=Word.Kind.CLUB_NAME, text=club.name)
        club.removed_names.append(club.name)
    club.name = name
    club.save(update_fields=["name", "removed_names"])
    notices.send(club.owner_id, Notice.Kind.CLUB_RENAMED, club=club, reason=reason)
