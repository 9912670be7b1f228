"""Reporting a club's name, an event's or a nickname there, and what a moderator can do about it."""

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
from moderation import acts, history, hooks, names, reports, settling
from social import mates
from social.clubs import memberships
from social.clubs import names as club_names
from social.events.lookup import event_for, no_event
from social.events.models import Event
from social.models import Club, ClubReport, Member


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
    event = event_for(player, request.GET["event"]) if "event" in request.GET else None
    if event and (member or event.club != club):
        raise no_event()
    if player == (member.user if member else club.owner):
        raise Refusal("own_report", _("That name is yours to change."))
    form = DetailsForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        details = form.cleaned_data["details"]
        _send(club, member, event, acting_player(request), details, address)
        return redirect("report_sent")
    context = {"club": club, "subject": member or event or club, "form": form}
    return render(request, "social/report.html", context, status=400 if form.errors else 200)


def _send(
    club: Club,
    member: Member | None,
    event: Event | None,
    reporter: User,
    details: str,
    address: str,
) -> None:
    """The name is written down, since changing it is no escape."""
    reports.REPORTS.spend(reporter.pk)
    reports.REPORTS_PER_ADDRESS.spend(address)
    player = member.user if member else club.owner
    seen = f"Nickname: {member}" if member else f"Club name: {isolated(club.name)}"
    called = {"nickname": member.nickname} if member else {"club_name": club.name}
    if event:
        seen, called = f"Event name: {isolated(event.name)}", {}
    topic = Report.Topic.EVENT if event else Report.Topic.NAME
    about = {"topic": topic, "player": player, "reporter": reporter}
    which = {"is_nickname": member is not None, "event": event}
    with transaction.atomic():
        lock_players(reporter.pk)
        same = club.reports.filter(**which).values("report")
        filed = Report.objects.filter(pk__in=same, status=Report.Status.OPEN, **about).first()
        if filed is None:
            filed = Report.objects.create(**about, **called)
            ClubReport.objects.create(report=filed, club=club, **which)
        filed.seen = reports.with_line(filed.seen, seen)
        filed.details = reports.with_line(filed.details, details)
        filed.save(update_fields=["seen", "details"])


def subject_of(filed: Report) -> Club | Event | Member | None:
    """The club, event or membership that a report is about, while it is there."""
    link = ClubReport.objects.filter(report=filed).select_related("club").first()
    if link and link.is_nickname:
        return link.club.members.filter(user=filed.player_id).first()
    return (link.event or link.club) if link else None


@transaction.atomic
def rename_club(club: Club, by: User, reason: str, name: str = "") -> None:
    """Take a club's name away, for the one given or else a generated one."""
    owner = acts.lock(club.owner)
    memberships.lock_clubs_of([owner.pk])
    club = _lock(club.pk)
    acts.refuse_if_staff(club.owner, by)
    old_name, is_undone = club.name, name in club.removed_names
    if name == old_name:
        raise Refusal("no_change", "That is the club's name already.", 409)
    club_names.take_away(club, reason, name)
    if not is_undone:
        hooks.remove_name(owner, old_name, reason)
    act = f"Renamed the club {isolated(old_name)} to {isolated(club.name)}"
    history.log(by, act, reason, club, club.owner)
    if not is_undone:
        answered = Report.objects.filter(pk__in=club.reports.values("report")).exclude(club_name="")
        settling.close(answered, Report.Status.RESOLVED, by, reason)


@transaction.atomic
def remove_nickname(member: Member, by: User, reason: str) -> None:
    """From the player's other clubs and their races too."""
    current = Member.objects.exclude(nickname="").filter(pk=member.pk).first()
    if current is None:
        raise Refusal("no_change", "That player has no nickname in the club.", 409)
    names.clear_nickname(current.user, by, reason, current.nickname, None)


def _lock(club_id: int) -> Club:
    if club := Club.objects.select_for_update(no_key=True).filter(pk=club_id).first():
        return club
    raise Refusal("no_change", "That club has just been deleted.", 409)


urlpatterns = [path("clubs/<code>/report", report)]
