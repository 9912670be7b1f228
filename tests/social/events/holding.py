"""Events, run by hand while the clock is stopped."""

import datetime as dt
import secrets

from django.utils import timezone

from games import stopping
from games.live import presence
from games.models import Game, Presence
from social.events import entries, running
from social.events.models import Event
from tests.factories import client_of, play_moves, win
from tests.social.company import post

LONG_AGO = dt.datetime(2020, 1, 1, tzinfo=dt.UTC)


def ask_for(owner, club, minutes=60, **fields):
    start = timezone.now() + dt.timedelta(minutes=minutes)
    body = {"name": "Friday cup", "starts_at": start.isoformat(), "rounds": 2} | fields
    return post(owner, f"clubs/{club.code}/events" if club else "events", **body)


def schedule(owner, club, *entrants, **fields):
    answer = ask_for(owner, club, **fields)
    assert answer.status_code == 201, answer.text
    event = Event.objects.get(code=answer.json()["code"])
    for player in entrants:
        entries.enter(event, player)
    return event


def tick(scenario, event, up_since=LONG_AGO, **span):
    """Let time pass, and then sweep as a web process does."""
    scenario.wait(**span)
    stopping.sweep(up_since)
    running.sweep(up_since)
    event.refresh_from_db()
    return event.phase


def arrive(event, *players):
    event.refresh_from_db()
    for player in players:
        about = {"user": player, "race": event.race, "follows": True}
        presence.arrive(Presence(secrets.token_hex(8), "test", "test", **about))


def go_away(*players):
    for name in Presence.objects.filter(user__in=players).values_list("name", flat=True):
        presence.depart(name)


def start(scenario, event, *players):
    """The hour comes, with these players in the room."""
    scenario.go_to(event.starts_at - dt.timedelta(minutes=5))
    tick(scenario, event)
    arrive(event, *players)
    return tick(scenario, event, minutes=5)


def play_round(scenario, event, *in_order):
    """All but the last clear it, in this order. Gives their games."""
    scenario.wait(seconds=4)
    games = [Game.objects.in_full().get(seat__race=event.race, user=each) for each in in_order]
    for game in games[:-1]:
        scenario.wait(seconds=1)
        win(game)
    stopping.stop(play_moves(games[-1], ["draw"]), Game.Status.RESIGNED)
    tick(scenario, event)
    return games


def seen_by(player, event):
    return client_of(player).get(f"/api/v1/events/{event.code}").json()


def table(player, event):
    return [tuple(row.values()) for row in seen_by(player, event)["standings"]]
