"""What clubs and the inbox call in the features that are built on them."""

from typing import Any

from core.hooks import hook
from social.models import Club, Notice


@hook("social.events.entries.drop_outsiders")
def members_left(club: Club) -> None: ...


@hook("social.events.scheduling.stop_all_of")
def club_closing(club: Club) -> None: ...


@hook("social.events.listing.of_club")
def events_of(club: Club, viewer_id: int) -> dict[str, Any]: ...


@hook("social.push.outbox.add_notices")
def notices_sent(sent: list[Notice]) -> None: ...
