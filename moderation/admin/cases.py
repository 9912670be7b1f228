"""The queue of cases, and the page on which one is decided."""

from collections.abc import Sequence
from typing import Any
from urllib.parse import urlencode

from django.contrib import admin, messages
from django.contrib.admin.models import LogEntry
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db.models import Count
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.html import format_html

from accounts.bans import active_ban, term
from accounts.models import Ban, User
from core.refusals import Refusal
from games.models import Report, Result
from moderation import acts, history
from moderation.admin.actions import moderator_of
from moderation.admin.case_form import DecisionForm, NoteForm, ShownForm
from moderation.admin.display import case_of, link, list_of, page_of, title_of
from moderation.admin.players import same_browser_as
from moderation.cases import deciding, matters, queue, record
from moderation.cases.deciding import Shown
from moderation.models import Appeal, Decision

HEADING = "Cases"
# A decision may do any of these.
PERMISSIONS = [
    f"games.{each}" for each in ("close_report", "ban_player", "rename_player", "void_result")
]
PER_PAGE, SHOWN = 50, 10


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
    moderator, player = _judge(request), User.objects.filter(pk=player_id).first()
    if player is None:
        messages.error(request, "That guest has signed up or been removed. Any case has moved too.")
        return HttpResponseRedirect(reverse("admin:cases"))
    if not acts.may_touch(player, moderator):
        raise PermissionDenied
    is_note, onward = "save_note" in request.POST, _after(player, moderator)
    note = NoteForm(request.POST if is_note else None, label_suffix="")
    if note.is_valid():
        if not player.notes.filter(by=moderator, text=note.cleaned_data["note"]).exists():
            player.notes.create(by=moderator, text=note.cleaned_data["note"])
        note = NoteForm(label_suffix="")
    form, shown, problem = None, None, ""
    if (sent := ShownForm(request.POST)).is_valid():
        shown = Shown(**sent.cleaned_data)
        try:
            waiting = deciding.still_waiting(player, moderator, shown)
            # Saving a note keeps what has been chosen so far.
            typed = {"initial": request.POST.dict()} if is_note else {"data": request.POST}
            form = DecisionForm(waiting, request.POST, **typed)
            if form.is_valid():
                _tell(request, deciding.decide(player, moderator, form.ruling(shown)))
                return HttpResponseRedirect(onward)
        except Refusal as refusal:
            problem, form = refusal.message, None if refusal.code == "overtaken" else form
    elif is_note and not note.errors:
        return HttpResponseRedirect(request.path)
    if form is None or shown is None:
        # The log is read first, so that whatever is done while the page is drawn counts as unseen.
        seen, waiting = history.latest(), matters.of(player)
        form = DecisionForm(waiting, None, initial={"reason": request.POST.get("reason", "")})
        shown = Shown.of(player, moderator, waiting, seen)
    context = {"note": note, "problem": problem, "shown": shown._asdict(), "onward": onward}
    context |= site.each_context(request) | _context(player, form)
    return TemplateResponse(request, "admin/case.html", context)


def _judge(request: HttpRequest) -> User:
    if not request.user.has_perms(PERMISSIONS):
        raise PermissionDenied
    return moderator_of(request)


def _after(player: User, moderator: User) -> str:
    """Down the queue and never back up it, so that a case which is left open does not return."""
    ids = [each.player_id for each in queue.for_moderator(moderator)]
    later = ids[ids.index(player.pk) + 1 :] if player.pk in ids else ids
    return case_of(later[0]) if later else reverse("admin:index")


def _tell(request: HttpRequest, decision: Decision) -> None:
    undo = link(_act_url(decision, "undo"), "Undo")
    told = format_html("{}: {}. {}", title_of(decision.player), decision.summary, undo)
    messages.success(request, told)


def _act_url(obj: Appeal | Decision, act: str) -> str:
    player = obj.user if isinstance(obj, Appeal) else obj.player
    return f"{page_of(obj, act)}?{urlencode({'next': case_of(player.pk)})}"


def _context(player: User, form: DecisionForm) -> dict[str, Any]:
    dismissed = _dismissed([report for each in form.waiting for report in each.reports])
    ban, appeal = active_ban(player), Appeal.objects.waiting().filter(ban__user=player).first()
    decisions = player.decisions.select_related("by").order_by("-pk")[:SHOWN]
    log = LogEntry.objects.filter(history.entries_of(player)).select_related("user")
    return {
        "title": f"The case of {title_of(player)}",
        "subject": player,
        "subject_url": page_of(player),
        "results_url": list_of(Result, q=player.username),
        "same_browser": same_browser_as(player),
        "ban": ban and {"term": term(ban), "reason": ban.reason, "url": page_of(ban)},
        "appeal": appeal,
        "answers": appeal and {act: _act_url(appeal, act) for act in ("grant", "refuse")},
        "form": form,
        "matters": [_matter(each, form, dismissed) for each in form.waiting],
        "record": record.of(player, [result for each in form.waiting for result in each.results]),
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
    # The site's evidence, then reports with words.
    reports = sorted(matter.reports, key=lambda r: (r.topic != Report.Topic.FLAG, not r.details))
    return {
        "key": matter.key,
        "title": matter.title,
        "field": form[matter.key],
        "results": [(each, page_of(each), each.pk in form.voided) for each in matter.results],
        "reports": [(r, page_of(r), dismissed.get(r.reporter_id or 0)) for r in reports],
    }
