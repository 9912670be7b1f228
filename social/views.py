"""The inbox, and the pages that block and unblock a player."""

from django.contrib import messages
from django.db.models import OuterRef, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.models import User
from accounts.names import isolated
from accounts.players import current_player, personal_page
from core.addresses import client_address
from core.refusals import Refusal
from games import lookup
from games.races.state import not_seated
from social import blocks, mates
from social.inbox import items
from social.models import Block


@personal_page
def inbox(request: HttpRequest) -> HttpResponse:
    found = items.of(current_player(request))
    # Notifications are offered to one who has just found that they missed something.
    missed = (item for item in found if not item.notice.read)
    kinds = ("answer" if item.notice.game else "invitation" for item in missed if item.name)
    return render(request, "social/inbox.html", {"items": found, "offer": next(kinds, None)})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def block(request: HttpRequest) -> HttpResponse:
    """Open to a banned player too: being left alone is not playing."""
    player = current_player(request)
    if player is None:
        raise Refusal("logged_out", _("Play a game or log in first."), 403)
    other, name = _subject(request, player)
    if other == player:
        raise Refusal("own_block", _("That is you. You can block only other players."))
    if request.method != "POST":
        context = {"name": name, "is_blocked": blocks.has_blocked(player, other)}
        return render(request, "social/block.html", context)
    if request.POST.get("action") == "unblock":
        blocks.unblock(player, other)
        messages.success(request, _("%(name)s is no longer blocked.") % {"name": isolated(name)})
    else:
        blocks.block(player, other)
        messages.success(request, _("%(name)s is blocked.") % {"name": isolated(name)})
    return redirect("/blocked")


@personal_page
def blocked(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    known_as = Subquery(mates.nicknames_known_to(OuterRef("blocker"), OuterRef("blocked"))[:1])
    rows = Block.objects.filter(blocker=player).annotate(nickname=known_as).order_by("-pk")
    context = {"blocks": rows.select_related("blocked") if player else []}
    return render(request, "social/blocked.html", context)


def _subject(request: HttpRequest, player: User) -> tuple[User, str]:
    """Whom the link is about, and the name by which this player knows them."""
    if "member" in request.GET:
        mate = mates.mate_of(player, request.GET["member"])
        return mate.user, mate.name
    if code := request.GET.get("race"):
        race = lookup.race_by_code(code, client_address(request), player)
        if not race.seats.filter(user=player).exists():
            raise not_seated()
        seated = User.objects.none() if race.is_room else User.objects.filter(seats__race=race)
        other = seated.exclude(pk=player.pk).first()
    elif name := request.GET.get("player"):
        other = User.objects.named(name)
    else:
        raise Refusal("malformed", _("To block someone, use the link in a race, club or inbox."))
    if other is None or not other.is_active:
        raise Refusal("not_found", _("There is no such player to block."), 404)
    return other, mates.nickname_between(player, other) or other.username
