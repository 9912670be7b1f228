from django.urls import include, path, re_path
from django.views.generic import TemplateView

from accounts.views import account, claim, data

urlpatterns = [
    path("privacy", TemplateView.as_view(template_name="account/privacy.html")),
    path("accounts/", account.account),
    path("accounts/name/", account.change_name),
    path("accounts/privacy/", account.set_privacy),
    path(
        "accounts/", include([re_path(r"^confirm-email/(?P<key>[-:\w]+)/$", account.confirm_email)])
    ),
    path("accounts/email/", account.change_email),
    path("accounts/password/change/", account.change_password),
    path("accounts/password/reset/", account.reset_password),
    re_path(r"^accounts/games\.(?P<extension>csv|json)\Z", data.download),
    path("accounts/claim/", claim.claim, name="claim"),
    path("accounts/delete/", data.delete),
    path("accounts/2fa/", include("accounts.second_factor.views")),
    path("accounts/", include("allauth.account.urls")),
]
