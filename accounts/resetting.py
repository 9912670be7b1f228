"""A link that resets a password, for a member whom no mail can reach."""

from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from django.urls import reverse

from accounts.models import User


def reset_path(account: User) -> str:
    """The same as one sent by mail: it lasts three days, or until they log in or use it."""
    key = default_token_generator.make_token(account)
    return reverse("account_reset_password_from_key", args=[user_pk_to_url_str(account), key])
