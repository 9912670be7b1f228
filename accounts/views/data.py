"""Downloading one's games, and deleting one's account."""

from django.contrib import messages
from django.contrib.auth import authenticate, logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from accounts import hooks
from accounts.forms import DeletionForm
from accounts.players import current_player, personal_page
from core import spreadsheets
from core.limits import HOUR, Limit

DOWNLOADS = Limit("downloads", 20, HOUR, _("That is a lot of downloads. Try again later."))


@personal_page
def download(request: HttpRequest, extension: str) -> HttpResponseBase:
    player = current_player(request)
    if player is None:
        return redirect(f"/accounts/login/?next={request.path}")
    separator = spreadsheets.separator_for(request)
    DOWNLOADS.spend(player.pk)
    content_type = "text/csv; charset=utf-8" if extension == "csv" else "application/json"
    parts = hooks.export(player, extension, separator)
    response = StreamingHttpResponse(parts, content_type=content_type)
    response["Content-Disposition"] = f'attachment; filename="pyramid-games.{extension}"'
    return response


@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters("password")
@never_cache
@login_required
def delete(request: HttpRequest) -> HttpResponse:
    form = DeletionForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        name, password = request.user.get_username(), form.cleaned_data["password"]
        if account := authenticate(request, username=name, password=password):
            hooks.close_account(account)
            logout(request)
            messages.success(request, _("Your account has been deleted."))
            return redirect("/")
        form.add_error("password", _("That is not your password."))
    return render(request, "account/delete.html", {"form": form})
