"""A club's settings, as its owner or a member has them, and a club mate's page."""

import re

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.bans import active_ban
from accounts.names import isolated
from accounts.players import acting_player, current_player
from leaderboard import matches
from social import blocks, mates
from social.clubs import memberships, owners
from social.clubs.forms import NameForm, NicknameForm, shown_at
from social.clubs.views import form_page
from social.inbox import invitations
from social.models import Member


@form_page
@never_cache
def settings(request: HttpRequest, code: str) -> HttpResponse:
    own, action = memberships.membership(code, current_player(request)), request.POST.get("action")
    club, named = own.club, {"club": isolated(own.club.name)}
    name = NameForm(request.POST if action == "rename" else None, initial={"name": club.name})
    nickname = NicknameForm(
        request.POST if action == "nickname" else None, initial={"nickname": own.name}
    )
    if name.is_valid():
        with shown_at(name, "name"):
            owners.rename(own, name.cleaned_data["name"])
            return _done(request, _("The club has its new name."), club.path)
    elif nickname.is_valid():
        with shown_at(nickname, "nickname"):
            memberships.join(club, acting_player(request), nickname.cleaned_data["nickname"])
            return _done(request, _("Your nickname is saved."), club.path)
    elif action == "link":
        path = owners.replace_link(own).path
        return _done(request, _("The club has a new link. The old one lets nobody in."), path)
    elif action == "readmit" and re.fullmatch("[0-9]{1,18}", asked := request.GET.get("id", "")):
        back = {"name": isolated(owners.undo_removal(own, int(asked)).name)}
        return _done(request, _("%(name)s is back in the club.") % back, club.path)
    elif action == "leave":
        memberships.leave(own)
        return _done(request, _("You have left %(club)s.") % named, "/clubs")
    elif action == "close":
        owners.close(own)
        return _done(request, _("%(club)s has been deleted.") % named, "/clubs")
    context = {
        "club": club,
        "own": own,
        "is_banned": active_ban(own.user) is not None,
        "name_form": name,
        "nickname_form": nickname,
        "heir": memberships.heir_of(club),
        "removals": club.removals.select_related("user").order_by("pk") if own.is_owner else [],
    }
    status = 400 if request.method == "POST" else 200
    return render(request, "social/settings.html", context, status=status)


@form_page
@never_cache
def member(request: HttpRequest, code: str, member_id: int) -> HttpResponse:
    own, action = memberships.membership(code, current_player(request)), request.POST.get("action")
    mate = mates.mate_of(own.user, member_id)
    if mate == own:
        return redirect(f"{own.club.path}/settings")
    if mate.club != own.club:
        raise mates.no_such_mate()
    named = {"name": isolated(mate.name)}
    if action == "remove":
        owners.remove(own, mate)
        return _done(request, _("%(name)s has been removed.") % named, own.club.path)
    if action == "hand_on":
        owners.hand_on(own, mate)
        return _done(request, _("%(name)s now owns the club.") % named, own.club.path)
    status = 400 if request.method == "POST" else 200
    return render(request, "social/member.html", _about(mate, own), status=status)


def _about(mate: Member, own: Member) -> dict[str, object]:
    is_banned = active_ban(own.user) is not None
    return {
        "club": own.club,
        "own": own,
        "mate": mate,
        "is_banned": is_banned,
        "is_here": bool(memberships.here_now([mate])),
        "is_blocked": blocks.has_blocked(own.user, mate.user),
        "may_invite": not is_banned and invitations.may_invite(own.user, mate.user),
        "record": matches.record_of(own.user, mate.user),
    }


def _done(request: HttpRequest, sentence: str, path: str) -> HttpResponse:
    messages.success(request, sentence)
    return redirect(path)
