"""The first two locks in the order that ``pyramid_site/workflows/locks.py`` gives."""

from django.utils.translation import gettext_lazy as _

from accounts.models import User
from core import sql
from core.refusals import Refusal


def take_turn() -> None:
    """Whatever changes many players' rows, such as a merge or a ban, runs one at a time."""
    sql.lock_name("workflows")


def lock_players(*user_ids: int, may_be_closed: bool = False) -> list[User]:
    """In order of id. It holds off a merge or a deletion, and refuses if one has just happened."""
    rows = User.objects.filter(pk__in=user_ids).order_by("pk").select_for_update(no_key=True)
    players = [each for each in rows if each.is_active or may_be_closed]
    if len(players) < len({*user_ids}):
        raise gone()
    return players


def gone() -> Refusal:
    return Refusal("gone", _("A player has just logged in or left. Reload the page."), 409)
