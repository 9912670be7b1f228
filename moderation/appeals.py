"""A banned player's one appeal, and its answer."""

from django import forms
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.bans import active_ban
from accounts.locks import lock_players
from accounts.models import User
from accounts.players import current_player
from core.refusals import Refusal
from moderation import acts, history
from moderation.models import Appeal
from social.inbox import notices
from social.models import Notice

MAX_LENGTH = 2000


class AppealText(forms.CharField):
    def to_python(self, value: object) -> str:
        """A browser counts a line's end as one character, and sends two."""
        return (super().to_python(value) or "").replace("\r\n", "\n")


class AppealForm(forms.Form):
    text = AppealText(
        label=_("Why should the ban be lifted?"),
        max_length=MAX_LENGTH,
        widget=forms.Textarea({"rows": 6, "dir": "auto"}),
    )


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def page(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    form = AppealForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        send(player, form.cleaned_data["text"])
        return redirect(request.path)
    ban = active_ban(player) if player else None
    theirs = Appeal.objects.filter(ban__user=player.pk if player else 0).order_by("pk")
    appeal = (theirs.filter(ban=ban) if ban else theirs).last()
    context = {"ban": ban, "appeal": appeal, "form": form}
    return render(request, "moderation/appeal.html", context, status=400 if form.errors else 200)


@transaction.atomic
def send(player: User | None, text: str) -> None:
    ban = active_ban(lock_players(player.pk)[0]) if player else None
    if ban is None:
        raise Refusal("not_banned", _("You are not banned, so there is nothing to appeal."), 409)
    if Appeal.objects.get_or_create(ban=ban, defaults={"text": text})[0].text != text:
        raise Refusal("appealed", _("You have appealed against this ban already."), 409)


@transaction.atomic
def answer(appeal: Appeal, by: User, reason: str, is_granted: bool) -> None:
    player = appeal.user
    acts.refuse_unless_impartial(player, by)
    acts.lock(player)
    waiting = Appeal.objects.filter(pk__in=Appeal.objects.waiting().filter(pk=appeal.pk))
    if not waiting.update(answer=reason, answered_at=timezone.now()):
        raise acts.no_change("That appeal has been answered, or its ban has ended.")
    verdict = "Granted" if is_granted else "Turned down"
    history.log(by, f"{verdict} the appeal", reason, player, appeal.ban)
    if is_granted:
        acts.lift(appeal.ban, by, reason)
    notices.send(player.pk, Notice.Kind.APPEAL_ANSWERED)


urlpatterns = [path("appeal", page, name="appeal")]
