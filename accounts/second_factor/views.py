"""The pages of the second factor, under the names by which allauth looks for them."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from allauth.account.decorators import reauthentication_required
from allauth.account.forms import SetPasswordForm
from allauth.mfa.base import views as base
from allauth.mfa.recovery_codes import views as recovery
from allauth.mfa.totp import views as app
from allauth.mfa.webauthn import views as passkeys
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import path, reverse, reverse_lazy
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from accounts.backends import LOG_INS
from accounts.models import User
from accounts.second_factor import factors, forms
from core.addresses import client_address

View = Callable[..., HttpResponse]


def _guarded(view: View) -> View:
    """A browser may have shown only a factor that has since been removed, with a lost phone."""

    @never_cache
    @login_required
    @wraps(view)
    def guarded(request: HttpRequest, **parts: Any) -> HttpResponse:
        if factors.of(request.user).exists() and not factors.is_shown(request):
            return factors.ask_for_one(request, request.path)
        return view(request, **parts)

    return guarded


class Index(base.IndexView):  # type: ignore[misc]
    def get_context_data(self, **options: Any) -> dict[str, Any]:
        is_required = factors.is_required_of(self.request.user)
        return {**super().get_context_data(**options), "is_required": is_required}


class RemovePasskey(passkeys.RemoveWebAuthnView):  # type: ignore[misc]
    success_url = reverse_lazy("mfa_index")

    def get_form_kwargs(self) -> dict[str, Any]:
        """As for an app, the page says at once if it may not be removed."""
        return {"data": {}, "authenticator": self.object}

    def get_form_class(self) -> Any:
        return app.DeactivateTOTPForm


class LogInWithPasskey(passkeys.LoginWebAuthnView):  # type: ignore[misc]
    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        LOG_INS.spend(client_address(request))
        return super().dispatch(request, *args, **kwargs)

    def form_invalid(self, form: Any) -> HttpResponse:
        return _try_again(self.request, "account_login")


class ConfirmWithPasskey(passkeys.ReauthenticateWebAuthnView):  # type: ignore[misc]
    def form_invalid(self, form: Any) -> HttpResponse:
        return _try_again(self.request, "mfa_reauthenticate_webauthn")


def _try_again(request: HttpRequest, page: str) -> HttpResponse:
    """allauth would forget where the player was going."""
    messages.error(request, forms.NOT_ACCEPTED)
    then = request.POST.get("next")
    return HttpResponseRedirect(reverse(page, query={"next": then} if then else None))


@sensitive_post_parameters("password1", "password2")
def new_password(request: HttpRequest) -> HttpResponse:
    """For a forgotten password: the second factor vouches in its place."""
    if not factors.of(request.user).exists():
        return redirect("/accounts/password/reset/")
    response: HttpResponse = reauthentication_required(_set_password)(request)
    return response


def _set_password(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    form = SetPasswordForm(request.user, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "account/password_set.html", {"form": form})
    form.save()
    update_session_auth_hash(request, request.user)
    messages.success(request, _("Your password is changed."))
    return redirect("/accounts/")


urlpatterns = [
    path("", never_cache(Index.as_view()), name="mfa_index"),
    path("authenticate/", base.authenticate, name="mfa_authenticate"),
    path("reauthenticate/", never_cache(base.reauthenticate), name="mfa_reauthenticate"),
    path("password/", _guarded(new_password), name="new_password"),
    path("totp/activate/", _guarded(app.activate_totp), name="mfa_activate_totp"),
    path("totp/deactivate/", _guarded(app.deactivate_totp), name="mfa_deactivate_totp"),
    path("recovery-codes/", _guarded(recovery.view_recovery_codes), name="mfa_view_recovery_codes"),
    path(
        "recovery-codes/generate/",
        _guarded(recovery.generate_recovery_codes),
        name="mfa_generate_recovery_codes",
    ),
    path(
        "recovery-codes/download/",
        _guarded(recovery.download_recovery_codes),
        name="mfa_download_recovery_codes",
    ),
    path("webauthn/add/", _guarded(passkeys.add_webauthn), name="mfa_add_webauthn"),
    path(
        "webauthn/keys/<int:pk>/remove/",
        _guarded(RemovePasskey.as_view()),
        name="mfa_remove_webauthn",
    ),
    path("webauthn/login/", never_cache(LogInWithPasskey.as_view()), name="mfa_login_webauthn"),
    path(
        "webauthn/reauthenticate/",
        never_cache(ConfirmWithPasskey.as_view()),
        name="mfa_reauthenticate_webauthn",
    ),
]
