"""Seeking, arriving and racing through the site's services, on a stopped clock."""

from accounts.models import User
from games import stopping
from games.live import presence
from games.models import Game, Presence, Race
from leaderboard.ratings.models import Rating
from pyramid_site.workflows.audit import other_findings
from social.matching import matchmaker, seeking
from tests.factories import client_of, win


def state_of(player, method="get"):
    return getattr(client_of(player), method)(
        "/api/v1/match", content_type="application/json"
    ).json()


def rating_of(player):
    return client_of(player).get("/api/v1/me").json()["rating"]


def value_of(player):
    return Rating.objects.get(user=player).value


def rate(player, mu, races=20):
    """Give a rating that no audit would pass."""
    listed = races >= 10 and not player.is_guest
    standing = {"listed": listed, "is_regular": True, "is_proven": True}
    return Rating.objects.create(user=player, mu=mu, sigma=60, races=races, **standing)


def match(scenario, *players):
    for player in players:
        seeking.begin(player, "test")
    scenario.wait(seconds=1)
    matchmaker.serve_queue()
    return Race.objects.filter(code=seeking.given(players[0].pk)["race"]).first()


def arrive(race, player):
    name = f"{race.pk}-{player.pk}"
    presence.arrive(Presence(name, presence.PROCESS, "test", user_id=player.pk, race_id=race.pk))


def started(scenario, one, other):
    """A matched race with its cards dealt, and the two players' games."""
    race = match(scenario, one, other)
    arrive(race, one)
    arrive(race, other)
    scenario.wait(seconds=4)
    return race, game_in(race, one), game_in(race, other)


def game_in(race, player):
    return Game.objects.in_full().get(seat__race=race, user=player)


def beat(scenario, winner, loser):
    race, ahead, behind = started(scenario, winner, loser)
    win(ahead)
    stopping.stop(behind, Game.Status.RESIGNED)
    return race, ahead, behind


def alone(scenario, player):
    """The game that a player gets by seeking with nobody there."""
    seeking.begin(player, "test")
    for _ in range(2):
        assert state_of(player)["seeking"]
        scenario.wait(seconds=4)
    return Game.objects.in_full().get(public_id=state_of(player)["game"])


def referee():
    return User.objects.get_or_create(username="Referee", is_superuser=True)[0]


def audit_faults():
    findings = other_findings()
    return [fault for _, faults in findings for fault in faults]
