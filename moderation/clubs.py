"""Reporting a club's name or a nickname there, and what a moderator can do about it."""

import secrets

from django import forms
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.locks import lock_players
from accounts.models import User
from accounts.names import isolated
from accounts.players import acting_player, current_player
from core.addresses import client_address
from core.refusals import Refusal
from games.models import Report
from moderation import acts, history, reports
from social import mates
from social.clubs import memberships
from social.inbox import notices
from social.models import Club, ClubReport, Member, Notice


class DetailsForm(forms.Form):
    details = forms.CharField(max_length=1000, required=False, widget=forms.Textarea({"rows": 4}))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def report(request: HttpRequest, code: str) -> HttpResponse:
    """Whoever has the link can read the club's name, so they can report that without joining."""
    player, address = current_player(request), client_address(request)
    club, member = memberships.by_link(code, player, address), None
    if "member" in request.GET:
        member = mates.mate_of(player, request.GET["member"])
        club = member.club
    if player == (member.user if member else club.owner):
        raise Refusal("own_report", _("That name is yours to change."))
    form = DetailsForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        _send(club, member, acting_player(request), form.cleaned_data["details"], address)
        return redirect("report_sent")
    context = {"club": club, "member": member, "form": form}
    return render(request, "social/report.html", context, status=400 if form.errors else 200)


def _send(club: Club, member: Member | None, reporter: User, details: str, address: str) -> None:
    """The name is written down, since changing it is no escape."""
    reports.REPORTS.spend(reporter.pk)
    reports.REPORTS_PER_ADDRESS.spend(address)
    player = member.user if member else club.owner
    seen = f"Nickname: {member}" if member else f"Club name: {isolated(club.name)}"
    about = {"topic": Report.Topic.NAME, "player": player, "reporter": reporter}
    with transaction.atomic():
        lock_players(reporter.pk)
        same = club.reports.filter(is_nickname=member is not None).values("report")
        filed = Report.objects.filter(pk__in=same, status=Report.Status.OPEN, **about).first()
        if filed is None:
            filed = Report.objects.create(**about)
            ClubReport.objects.create(report=filed, club=club, is_nickname=member is not None)
        filed.seen = reports.with_line(filed.seen, seen)
        filed.details = reports.with_line(filed.details, details)
        filed.save(update_fields=["seen", "details"])


def subject_of(filed: Report) -> Club | Member | None:
    """The club or the membership that a report is about, while it is there."""
    link = ClubReport.objects.filter(report=filed).select_related("club").first()
    if link and link.is_nickname:
        return link.club.members.filter(user=filed.player_id).first()
    return link.club if link else None


@transaction.atomic
def rename_club(club: Club, by: User, reason: str, name: str = "") -> None:
    """Take a club's name away, for the one given or else a generated one."""
    club = _lock(club.pk)
    acts.refuse_if_staff(club.owner, by)
    old_name, club.name = club.name, name or f"Club {1000 + secrets.randbelow(9000)}"
    if club.name == old_name:
        raise Refusal("no_change", "That is the club's name already.", 409)
    club.removed_names = [each for each in (*club.removed_names, old_name) if each != club.name]
    club.save(update_fields=["name", "removed_names"])
    notices.send(club.owner_id, Notice.Kind.CLUB_RENAMED, club=club, reason=reason)
    act = f"Renamed the club {isolated(old_name)} to {isolated(club.name)}"
    history.log(by, act, reason, club, club.owner)


@transaction.atomic
def remove_nickname(member: Member, by: User, reason: str) -> None:
    """From the player's other clubs and their races too."""
    current = Member.objects.exclude(nickname="").filter(pk=member.pk).first()
    if current is None:
        raise Refusal("no_change", "That player has no nickname in the club.", 409)
    acts.clear_nickname(current.user, by, reason, current.nickname, None)
    notices.send(current.user_id, Notice.Kind.NICKNAME_REMOVED, club=current.club, reason=reason)


def _lock(club_id: int) -> Club:
    if club := Club.objects.select_for_update(no_key=True).filter(pk=club_id).first():
        return club
    raise Refusal("no_change", "That club has just been deleted.", 409)


urlpatterns = [path("clubs/<code>/report", report)]
