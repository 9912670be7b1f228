"""How long what is done to an account with a long history holds up another player's moves.

    python -m benchmarks.locks [--games 10000] [--services]

A bystander moves without pause on a real server, and the longest wait for an ack is reported.
"""

import argparse
import asyncio
import os
import time
from collections.abc import Awaitable, Callable
from itertools import cycle
from typing import Any

import django

from benchmarks.sites import Site
from tests.clients import Player

OPPONENTS = 100
# Time for a sweep to come round, and for work that follows a request to begin.
SETTLE_SECONDS = 1.5


def make_history(games: int) -> Any:
    """An account with that many rated duels, of which it has won every other one."""
    from django.db import transaction
    from django.utils import timezone

    from accounts.models import User
    from games.deals import pool
    from games.models import Game, Race, Result, Seat
    from leaderboard import checking
    from leaderboard.ratings.models import Rating, RatingChange
    from tests.factories import account

    veteran, now, deal = account("Veteran"), timezone.now(), pool.plain_deal(pool.CLASSIC)
    rivals = [User.objects.create(username=f"Rival {number}") for number in range(OPPONENTS)]
    decided = {"kind": "matched", "rated_round": 1, "closed": "finished", "reason": "cleared"}
    races = [
        Race(deal=deal, lobby_until=now, starts_at=now, ends_at=now, winner=at % 2, **decided)
        for at in range(games)
    ]
    rows: dict[Any, list[Any]] = {Race: races, Seat: [], Game: [], Result: [], RatingChange: []}
    for race, rival in zip(races, cycle(rivals)):
        race.places = {"0": 1 + (race.winner or 0), "1": 2 - (race.winner or 0)}
        seats = [Seat(race=race, number=at, user=each) for at, each in enumerate([veteran, rival])]
        times = {"started_at": now, "ends_at": now, "time_ms": 60_000}
        pair = [Game(user=s.user, deal=deal, seat=s, mode="race", **times) for s in seats]
        for number, (game, other) in enumerate([pair, pair[::-1]]):
            outcome = "won" if number == race.winner else "lost"
            game.status = "won" if outcome == "won" else "stuck"
            both = {"game": game, "user": game.user, "opponent": other.user}
            figures = {"score": 0, "cleared": 0, "moves": 0, "time_ms": 60_000, "ended_at": now}
            played = {"rules": "classic", "kind": "race", "outcome": game.status}
            rows[Result].append(Result(race_outcome=outcome, **played, **figures, **both))
            rated = {"kind": "race", "delta": 0, "mu": 1500, "opponent_game": other}
            rows[RatingChange].append(RatingChange(outcome=outcome, **rated, **both))
        rows[Seat] += seats
        rows[Game] += pair
    with transaction.atomic():
        for model, made in rows.items():
            model.objects.bulk_create(made, 500)
        Rating.objects.bulk_create(Rating(each.pk, races=games) for each in (veteran, *rivals))
    checking.mend([each.pk for each in (veteran, *rivals)])
    return veteran


async def longest_ack_ms(url: str, deed: Callable[[], Awaitable[object]]) -> float:
    from pyramid_site.workflows.models import FollowUp

    async def do_and_wait() -> None:
        await deed()
        await asyncio.sleep(SETTLE_SECONDS)
        while await FollowUp.objects.aexists():  # noqa: ASYNC110
            await asyncio.sleep(0.2)

    bystander, longest = Player(url), 0.0
    socket = await bystander.game_socket(await bystander.new_game())
    doing = asyncio.create_task(do_and_wait())
    for seq, move in enumerate(cycle([*["draw"] * 24, "recycle"]), 1):
        began = time.perf_counter()
        assert (await socket.move(seq, move))["type"] == "ack"
        longest = max(longest, time.perf_counter() - began)
        if doing.done():
            break
        await asyncio.sleep(0.02)
    await doing
    await socket.close()
    return 1000 * longest


async def measure(url: str, veteran: Any) -> None:
    from django.utils import timezone

    from accounts.models import User
    from accounts.players import create_guest
    from games.deals import pool
    from games.models import Race
    from games.races import commands
    from moderation.admin.display import page_of
    from tests.factories import PASSWORD, session_key_of

    owner = User.objects.create(username="Owner", is_staff=True, is_superuser=True)
    moderator, guest = (Player(url, session_key_of(each)) for each in (owner, create_guest()))
    result, reason = veteran.results.earliest("pk"), {"reason": "A benchmark"}

    async def post(player: Any, path: str, **form: str) -> None:
        assert (await player.post(path, data=form)).status_code == 302, path

    async def no_show() -> None:
        race = commands.create_matched([veteran, owner], pool.plain_deal(pool.CLASSIC))
        Race.objects.filter(pk=race.id).update(lobby_until=timezone.now())

    deeds: dict[str, Callable[[], Awaitable[object]]] = {
        "nothing": lambda: asyncio.sleep(0),
        "log-in": lambda: post(guest, "/accounts/login/", login="Veteran", password=PASSWORD),
        "void": lambda: post(moderator, page_of(result, "void"), **reason),
        "cancel": lambda: post(moderator, page_of(Race.objects.earliest("pk"), "cancel"), **reason),
        "no-show": no_show,
        "ban": lambda: post(
            moderator, page_of(veteran, "ban"), **reason, length="7", for_cheating="cheating"
        ),
        "deletion": lambda: post(guest, "/accounts/delete/", password=PASSWORD),
    }
    for name, deed in deeds.items():
        print(f"{name:<10}{await longest_ack_ms(url, deed):6.0f} ms", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--services", action="store_true", help="on PostgreSQL and Redis")
    options = parser.parse_args()
    with Site(with_services=options.services) as site:
        web = site.start()
        for name, value in site.env.items():
            os.environ.pop(name, None) if value is None else os.environ.update({name: value})
        os.environ["DJANGO_SETTINGS_MODULE"] = "pyramid_site.settings"
        os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
        django.setup()
        asyncio.run(measure(web.url, make_history(options.games)))


if __name__ == "__main__":
    main()
