"""What becomes of races when a player is merged, banned, deleted, exported or purged."""

from typing import Any

from django.db.models import Exists, F, OuterRef, Q
from django.db.models.functions import Coalesce

from accounts import names
from accounts.models import User
from games import events
from games.models import Presence, Race, Removal, Seat
from games.races import leaving, nicknames, store
from games.races.room import HOST


def withdraw(user_id: int, race_ids: list[int], banned: bool = False) -> None:
    """Take a player who cannot come back out of their lobbies, races and offers."""
    for race_id in race_ids:
        store.change(race_id, lambda race, now: leaving.remove_player(race, user_id, now, banned))


def publish(race_ids: list[int]) -> None:
    """Show races afresh, since one of their players has changed."""
    for race_id in race_ids:
        store.touch(race_id)


def keep_distinct(player: User, race_ids: list[int]) -> None:
    """As ``publish``, for a player whose name has changed."""
    for race_id in race_ids:
        store.touch(
            race_id,
            lambda race, now: nicknames.keep_distinct(leaving.catch_up(race, now), player.pk),
        )


def drop_sockets(player: User) -> None:
    events.access_changed(player.pk)
    Presence.objects.filter(user=player).delete()


def clear_nickname(player: User, nickname: str) -> None:
    """With those that could pass for it."""
    used = player.seats.exclude(nickname="").values_list("nickname", flat=True).distinct()
    alike = [each for each in used if names.is_among(each, [nickname])]
    player.seats.filter(nickname__in=alike).update(nickname="")
    Removal.objects.filter(user=player, nickname__in=alike).update(nickname="")


def merge(guest: User, account: User) -> None:
    """Signing up is no way back into a room, nor to a nickname."""
    known = Removal.objects.filter(user=account).values("room")
    # A host may log in on the very computer of someone they removed.
    hosted = account.seats.filter(number=F("race__host"))
    own = hosted.values(room=Coalesce("race__first_round", "race"))
    moved = Removal.objects.filter(user=guest).exclude(room__in=known).exclude(room__in=own)
    moved.update(user=account)
    guest.cleared_nicknames.update(user=account)


def close(account: User) -> None:
    account.seats.exclude(nickname="").update(nickname="")
    account.cleared_nicknames.all().delete()
    Removal.objects.filter(user=account).update(nickname="")


def export(player: User) -> dict[str, Any]:
    seats = player.seats.filter(Q(race__kind__in=Race.ROOMS) | ~Q(nickname="")).order_by("race")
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


def keeps_guest() -> Exists:
    """A race goes with the guest in its first seat, and a room must outlast a host who sat out."""
    first = Q(number=HOST)
    needed = (first & Q(race__starts_at__isnull=False)) | (~first & Q(number=F("race__host")))
    return Exists(Seat.objects.filter(needed, user=OuterRef("pk"), race__kind__in=Race.ROOMS))
