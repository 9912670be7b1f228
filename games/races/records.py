"""What rooms hold about a player, through merging, deletion, export and purging."""

from typing import Any

from django.db.models import Exists, F, OuterRef, Q
from django.db.models.functions import Coalesce
from django.dispatch import receiver

from accounts.models import User
from games import signals
from games.models import Removal, Seat
from games.races.room import HOST


@receiver(signals.merged)
def _merged(guest: User, account: User, **_: Any) -> None:
    """Signing up is no way back into a room, nor to a nickname."""
    known = Removal.objects.filter(user=account).values("room")
    # A host may log in on the very computer of someone they removed.
    hosted = account.seats.filter(number=F("race__host"))
    own = hosted.values(room=Coalesce("race__first_round", "race"))
    moved = Removal.objects.filter(user=guest).exclude(room__in=known).exclude(room__in=own)
    moved.update(user=account)
    guest.cleared_nicknames.update(user=account)


@receiver(signals.account_closed)
def _account_closed(account: User, **_: Any) -> None:
    account.seats.exclude(nickname="").update(nickname="")
    account.cleared_nicknames.all().delete()
    Removal.objects.filter(user=account).update(nickname="")


@receiver(signals.exporting)
def _exporting(player: User, **_: Any) -> dict[str, Any]:
    seats = player.seats.filter(Q(race__capacity__gt=2) | ~Q(nickname="")).order_by("race")
    rounds = seats.values(
        "nickname",
        "earlier_points",
        room=Coalesce("race__first_round__code", "race__code"),
        round=F("race__round"),
        game_id=F("game__public_id"),
        place=F("game__result__place"),
        players=F("game__result__field_size"),
    )
    removals = Removal.objects.filter(user=player).order_by("pk")
    return {
        "room_rounds": list(rounds),
        "removed_from_rooms": list(removals.values("nickname", code=F("room__code"))),
        "cleared_nicknames": list(player.cleared_nicknames.values_list("nickname", flat=True)),
    }


@receiver(signals.purging)
def _purging(**_: Any) -> Exists:
    """A race goes with the guest in its first seat, and a room must outlast a host who sat out."""
    first = Q(number=HOST)
    needed = (first & Q(race__starts_at__isnull=False)) | (~first & Q(number=F("race__host")))
    return Exists(Seat.objects.filter(needed, user=OuterRef("pk"), race__capacity__gt=2))
