"""The account page, and limits on the forms that allauth serves."""

from allauth.account import views as allauth_views
from allauth.account.models import EmailAddress
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import include, path
from django.utils.translation import gettext_lazy as _
from django.views.generic import TemplateView

from accounts.adapter import count_mail
from accounts.players import personal_page
from core.addresses import client_address
from core.limits import MINUTE, Limit

PASSWORD_TRIES = Limit("password", 10, 5 * MINUTE, _("Too many tries. Wait a few minutes."))
RESETS = Limit("resets", 60, 10 * MINUTE, _("Too many resets from your network. Try again soon."))


@personal_page
@login_required
def account(request: HttpRequest) -> HttpResponse:
    address = EmailAddress.objects.filter(user=request.user).order_by("-primary").first()
    return render(request, "account/overview.html", {"address": address})


@login_required
def change_password(request: HttpRequest) -> HttpResponse:
    if request.method not in ("GET", "HEAD"):
        PASSWORD_TRIES.spend(request.user.pk)
    response: HttpResponse = allauth_views.password_change(request)
    return response


def reset_password(request: HttpRequest) -> HttpResponse:
    if request.method not in ("GET", "HEAD"):
        RESETS.spend(client_address(request))
        if email := request.POST.get("email"):
            count_mail(request, email)
    response: HttpResponse = allauth_views.password_reset(request)
    return response


urlpatterns = [
    path("privacy", TemplateView.as_view(template_name="account/privacy.html")),
    path("accounts/", account),
    path("accounts/password/change/", change_password),
    path("accounts/password/reset/", reset_password),
    path("accounts/", include("allauth.urls")),
]
