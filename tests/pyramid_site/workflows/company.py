"""Players who have to do with each other in every way that a workflow must lock."""

from accounts.models import User
from games.live import presence
from games.models import Presence, Race
from games.races import commands
from social.matching.models import Seek
from tests.factories import play_moves, pool_deal, skip_countdown


def referee():
    return User.objects.get_or_create(username="Referee", is_superuser=True)[0]


def plain_account(name):
    return User.objects.create(username=name)


def matched_lobby(one, other):
    race = commands.create_matched([one, other], pool_deal())
    for player in (one, other):
        Seek.objects.update_or_create(user=player, defaults={"race_id": race.id})
    return Race.objects.get(pk=race.id)


def rated_race(one, other):
    """Under way, with a move made in each game. Gives it and the two games."""
    race = matched_lobby(one, other)
    for player in (one, other):
        name = f"{race.pk} {player.pk}"
        presence.arrive(Presence(name, "web", "", user=player, race=race, follows=True))
    skip_countdown(race)
    games = (player.games.get(seat__race=race) for player in (one, other))
    return race, *(play_moves(game, game.deal.line.split()[:1]) for game in games)


def finish(game):
    return play_moves(game, game.deal.line.split()[game.last_seq :])
