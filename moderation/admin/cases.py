"""The queue of cases, and the page on which one is decided."""

from collections.abc import Sequence
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.models import LogEntry
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db.models import Count
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.html import format_html

from accounts.bans import active_ban, term
from accounts.models import Ban, User
from core.refusals import Refusal
from games.models import Report
from moderation import acts, history
from moderation.admin.actions import moderator_of
from moderation.admin.case_form import DecisionForm, ShownForm
from moderation.admin.display import case_of, link, page_of, title_of
from moderation.admin.players import same_browser_as
from moderation.cases import deciding, matters, queue, record
from moderation.models import Appeal, Decision

HEADING = "Cases"
# A decision may do any of these.
PERMISSIONS = [
    f"games.{each}" for each in ("close_report", "ban_player", "rename_player", "void_result")
]
PER_PAGE, SHOWN = 50, 10


class NoteForm(forms.Form):
    note = forms.CharField(label="Add a note", max_length=1000, widget=forms.Textarea({"rows": 2}))


def rows(waiting: Sequence[queue.Waiting]) -> list[dict[str, Any]]:
    ids = [each.player_id for each in waiting]
    players = User.objects.in_bulk(ids)
    banned = set(Ban.objects.active().filter(user__in=ids).values_list("user", flat=True))
    return [
        {"case": each, "player": players[pk], "url": case_of(pk), "is_banned": pk in banned}
        for each in waiting
        if (pk := each.player_id) in players
    ]


def index(site: admin.AdminSite, request: HttpRequest) -> HttpResponse:
    page = Paginator(queue.for_moderator(_judge(request)), PER_PAGE).get_page(request.GET.get("p"))
    context = {"title": HEADING, "page": page, "cases": rows(page)}
    return TemplateResponse(request, "admin/cases.html", site.each_context(request) | context)


def page(site: admin.AdminSite, request: HttpRequest, player_id: str) -> HttpResponse:
    moderator, player = _judge(request), get_object_or_404(User, pk=player_id)
    if not acts.may_touch(player, moderator):
        raise PermissionDenied
    note = NoteForm(request.POST if "note" in request.POST else None, label_suffix="")
    if note.is_valid():
        player.notes.create(by=moderator, text=note.cleaned_data["note"])
        return HttpResponseRedirect(f"{request.path}#notes")
    shown, problem = ShownForm(request.POST), ""
    if shown.is_valid():
        try:
            if decision := _decide(request, player, shown.cleaned_data):
                return _on_to_the_next(request, decision)
        except Refusal as refusal:
            problem = refusal.message
    context = _context(request, player, shown.is_valid()) | {"note": note, "problem": problem}
    return TemplateResponse(request, "admin/case.html", site.each_context(request) | context)


def _judge(request: HttpRequest) -> User:
    if not request.user.has_perms(PERMISSIONS):
        raise PermissionDenied
    return moderator_of(request)


def _decide(request: HttpRequest, player: User, shown: dict[str, int]) -> Decision | None:
    form = DecisionForm(
        request.POST, matters.of(player, shown["last_report"], shown["last_result"])
    )
    if not form.is_valid():
        history.refuse_if_overtaken([player.pk], shown["seen"], None)
        return None
    return deciding.decide(player, moderator_of(request), form.ruling(shown))


def _on_to_the_next(request: HttpRequest, decision: Decision) -> HttpResponse:
    undo = link(_act_url(decision, "undo"), "Undo")
    told = format_html("{}: {}. {}", title_of(decision.player), decision.summary, undo)
    messages.success(request, told)
    waiting = (each.player_id for each in queue.for_moderator(moderator_of(request)))
    following = next((each for each in waiting if each != decision.player_id), None)
    return HttpResponseRedirect(case_of(following) if following else reverse("admin:index"))


def _act_url(obj: Appeal | Decision, act: str) -> str:
    player = obj.user if isinstance(obj, Appeal) else obj.player
    return f"{page_of(obj, act)}?{urlencode({'next': case_of(player.pk)})}"


def _context(request: HttpRequest, player: User, is_sent: bool) -> dict[str, Any]:
    # Read first, so that whatever is done while the page is drawn counts as unseen.
    seen, waiting = history.latest(), matters.of(player)
    form = DecisionForm(request.POST if is_sent else None, waiting)
    reports = [report for each in waiting for report in each.reports]
    results = [result for each in waiting for result in each.results]
    ban, appeal = active_ban(player), Appeal.objects.waiting().filter(ban__user=player).first()
    decisions = player.decisions.select_related("by").order_by("-pk")[:SHOWN]
    log = LogEntry.objects.filter(history.entries_of(player)).select_related("user")
    dismissed = _dismissed(reports)
    return {
        "title": f"The case of {title_of(player)}",
        "subject": player,
        "subject_url": page_of(player),
        "same_browser": same_browser_as(player),
        "ban": ban and {"term": term(ban), "reason": ban.reason, "url": page_of(ban)},
        "appeal": appeal,
        "answers": appeal and {act: _act_url(appeal, act) for act in ("grant", "refuse")},
        "form": form,
        "shown": {
            "seen": seen,
            "last_report": max((each.pk for each in reports), default=0),
            "last_result": max((each.pk for each in results), default=0),
        },
        "matters": [_matter(each, form, dismissed) for each in waiting],
        "record": record.of(player, results),
        "decisions": [(each, _act_url(each, "undo")) for each in decisions],
        "notes": player.notes.select_related("by").order_by("-pk")[:PER_PAGE],
        "history": log.order_by("-pk")[:SHOWN],
        "history_url": page_of(player, "history"),
    }


def _dismissed(reports: list[Report]) -> dict[int, int]:
    """How often each of their reporters has been wrong before."""
    theirs = Report.objects.filter(reporter__in={each.reporter_id for each in reports})
    wrong = theirs.filter(status=Report.Status.DISMISSED).values_list("reporter")
    return dict(wrong.annotate(Count("pk")))


def _matter(
    matter: matters.Matter, form: DecisionForm, dismissed: dict[int, int]
) -> dict[str, Any]:
    voided = form.voided()
    # The site's evidence, then reports with words.
    reports = sorted(matter.reports, key=lambda r: (r.topic != Report.Topic.FLAG, not r.details))
    return {
        "title": matter.title,
        "field": form[matter.key],
        "results": [(each, page_of(each), each.pk in voided) for each in matter.results],
        "reports": [(r, page_of(r), dismissed.get(r.reporter_id or 0)) for r in reports],
    }
