"""The page on which a player reports another, and their answer to a moderator's notice."""

from django import forms
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_POST
from django.views.generic import TemplateView

from accounts.models import User
from accounts.players import acting_player, current_player
from core.addresses import client_address
from core.refusals import Refusal
from games.models import Report
from moderation import reports


class ReportForm(forms.Form):
    topic = forms.ChoiceField(
        choices=[
            (Report.Topic.CHEATING, _("They seem to be cheating")),
            (Report.Topic.NAME, _("Their name is offensive, or passes for someone else’s")),
        ],
        widget=forms.RadioSelect,
        error_messages={"required": _("Choose what is wrong.")},
    )
    details = forms.CharField(max_length=1000, required=False, widget=forms.Textarea({"rows": 4}))


@require_http_methods(["GET", "HEAD", "POST"])
def report(request: HttpRequest) -> HttpResponse:
    subject = _subject(request)
    reports.refuse_if_own(subject, current_player(request))
    if request.method == "POST":
        form = ReportForm(request.POST)
    else:
        about_play = subject.game and not subject.nickname
        form = ReportForm(initial={"topic": Report.Topic.CHEATING if about_play else None})
    if form.is_valid():
        address = client_address(request)
        reports.send(subject, acting_player(request), address=address, **form.cleaned_data)
        return redirect("report_sent")
    context = {"subject": subject, "form": form}
    return render(request, "moderation/report.html", context, status=400 if form.errors else 200)


@require_POST
def rename_seen(request: HttpRequest) -> HttpResponse:
    if player := current_player(request):
        User.objects.filter(pk=player.pk).update(rename_reason="")
    back = request.headers.get("Referer", "")
    return HttpResponseRedirect(
        back if url_has_allowed_host_and_scheme(back, request.get_host()) else "/"
    )


def _subject(request: HttpRequest) -> reports.Subject:
    if code := request.GET.get("race"):
        asker, about = current_player(request), request.GET.get("player", "")
        return reports.opponent_in(code, asker, client_address(request), about)
    if public_id := request.GET.get("game"):
        return reports.of_game(public_id)
    if name := request.GET.get("player"):
        return reports.named(name)
    raise Refusal("malformed", _("To report someone, use the link on a board, profile or race."))


urlpatterns = [
    path("report", report),
    path(
        "report/sent",
        TemplateView.as_view(template_name="moderation/sent.html"),
        name="report_sent",
    ),
    path("rename-seen", rename_seen, name="rename_seen"),
]
