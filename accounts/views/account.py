"""The account page, and limits on the forms that allauth serves."""

from allauth.account import views as allauth_views
from allauth.account.models import EmailConfirmationHMAC
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts import renaming
from accounts.adapter import count_mail
from accounts.bans import active_ban, refuse_if_banned
from accounts.emails import addresses_of
from accounts.forms import NameForm
from accounts.locks import take_turn
from accounts.models import NamesVersion, User
from accounts.names import isolated
from accounts.players import personal_page
from accounts.second_factor import factors
from core import mail
from core.addresses import client_address
from core.limits import MINUTE, Limit
from core.refusals import Refusal

PASSWORD_TRIES = Limit("password", 10, 5 * MINUTE, _("Too many tries. Wait a few minutes."))
RESETS = Limit("resets", 60, 10 * MINUTE, _("Too many resets from your network. Try again soon."))


@personal_page
@login_required
def account(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    context: dict[str, object] = {
        "email": addresses_of(request.user),
        "banned": active_ban(request.user),
        "has_factor": factors.of(request.user).exists(),
    }
    return render(request, "account/overview.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@login_required
def change_name(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    refuse_if_banned(request.user)
    form = NameForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        name = form.cleaned_data["name"]
        try:
            renaming.change_name(request.user, name)
        except ValidationError as fault:
            form.add_error("name", fault)
        else:
            messages.success(request, _("Your name is now %(name)s.") % {"name": isolated(name)})
            return redirect("/accounts/")
    wait_until = renaming.next_change_at(request.user)
    context = {"form": form, "wait_until": wait_until, "days": renaming.DAYS_BETWEEN_CHANGES}
    return render(request, "account/name.html", context)


@require_POST
@login_required
def set_privacy(request: HttpRequest) -> HttpResponse:
    is_private = request.POST.get("profile") != "public"
    with transaction.atomic():
        take_turn()
        if User.objects.filter(pk=request.user.pk or 0, is_private=not is_private).update(
            is_private=is_private
        ):
            NamesVersion.bump()
    told = _("Your profile is now private.") if is_private else _("Your profile is now public.")
    messages.success(request, told)
    return redirect("/accounts/")


@never_cache
def confirm_email(request: HttpRequest, key: str) -> HttpResponse:
    """It takes the account as well as the mailbox, whose owner may be a stranger to it."""
    confirmation = EmailConfirmationHMAC.from_key(key)
    if confirmation is None:
        return render(request, "account/email_confirm.html")
    if (owner := confirmation.email_address.user) != request.user:
        return render(request, "account/email_confirm.html", {"owner": owner})
    response: HttpResponse = allauth_views.confirm_email(request, key=key)
    return response


@login_required
def change_password(request: HttpRequest) -> HttpResponse:
    if request.method not in ("GET", "HEAD"):
        PASSWORD_TRIES.spend(request.user.pk)
    response: HttpResponse = allauth_views.password_change(request)
    return response


@login_required
def change_email(request: HttpRequest) -> HttpResponse:
    if request.method not in ("GET", "HEAD") and not mail.is_sent():
        # An address from when the site did send mail can still be removed.
        actions = {name for name in request.POST if name.startswith("action_")}
        if actions != {"action_remove"}:
            raise _no_mail()
    response: HttpResponse = allauth_views.email(request)
    return response


def _no_mail() -> Refusal:
    return Refusal("no_mail", _("This site sends no email."), 409)


def reset_password(request: HttpRequest) -> HttpResponse:
    if request.method not in ("GET", "HEAD"):
        if not mail.is_sent():
            raise _no_mail()
        RESETS.spend(client_address(request))
        if email := request.POST.get("email"):
            count_mail(request, email)
    response: HttpResponse = allauth_views.password_reset(request)
    return response
