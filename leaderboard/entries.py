"""What goes into a ledger: from a settlement as it happens, or from a player's whole history."""

from django.db.models import OuterRef, Subquery

from games.models import Deal, Race, Result, Seat
from games.races.state import RaceState
from leaderboard.ledger import ENTRY_FIELDS, Entry, RaceEntry


def of_result(result: Result) -> Entry:
    deal, opponent = result.game.deal, result.opponent
    if deal.verdict not in (Deal.Verdict.WINNABLE, Deal.Verdict.UNWINNABLE):
        deal.refresh_from_db(fields=["verdict"])  # It may have come in before the lock.
    own = {field: getattr(result, field) for field in ENTRY_FIELDS if "__" not in field}
    return Entry(
        game=result.game.public_id,
        opponent_is_guest=opponent.is_guest if opponent else None,
        verdict=deal.verdict,
        is_guest=result.game.user.is_guest,
        **own,
    )


def of_race(race: RaceState) -> dict[int, RaceEntry]:
    return {
        seat.user_id: RaceEntry(race.deal.rules, outcome, other.user_id)
        for seat, other in zip(race.seats, reversed(race.seats), strict=True)
        if (outcome := race.outcome_for(seat)) and seat.is_active and not seat.is_void
    }


def games_of(user_id: int) -> list[Entry]:
    results = Result.objects.filter(user=user_id, user__is_active=True, voided_at=None)
    rows = results.order_by("ended_at", "pk").values_list(*ENTRY_FIELDS)
    return [entry for row in rows if (entry := Entry(*row)).counts]


def races_of(user_id: int) -> list[RaceEntry]:
    seats = Seat.objects.filter(user=user_id, user__is_active=True, game__result__voided_at=None)
    decided = seats.filter(race__capacity=2).exclude(race__reason="")
    others = Seat.objects.filter(race=OuterRef("race")).exclude(user=user_id).values("user")
    rows = decided.exclude(race__closed=Race.Closed.CANCELLED).values_list(
        "race__deal__rules", "race__winner", "number", Subquery(others)
    )
    return [
        RaceEntry(rules, {None: "drawn", seat: "won"}.get(winner, "lost"), opponent)
        for rules, winner, seat, opponent in rows
    ]
