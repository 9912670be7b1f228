"""Known deals, players and played games, made through the site's own services."""

from django.conf import settings
from django.test import Client
from django.utils import timezone

from accounts.models import User
from accounts.players import GUEST_KEY
from games.deals import pool
from games.engine import Move, Rules, commitment, new_seed
from games.engine.cards import PACK
from games.models import Deal, Game, Race
from games.play import moves, visibility
from games.races import commands
from games.solver import dealing

PASSWORD = "a long test password"


def pool_deal(rules="classic"):
    """Put a winnable deal next in line. ``deal.line.split()`` wins it."""
    dealt = dealing.winnable_deal(Rules.parse(rules))
    deal = pool.proven_deal(Rules.parse(rules), dealt.seed, dealt.moves)
    deal.in_stock = True
    deal.save()
    return deal


def pool_deck(deck, rules="classic", line=""):
    """Put chosen cards next in line. The seed does not match them."""
    seed = new_seed()
    return Deal.objects.create(
        rules=str(Rules.parse(rules)),
        seed=seed,
        commitment=commitment(seed),
        cards=deck,
        line=line,
        in_stock=True,
        chosen_winnable=True,
        verdict="winnable" if line else "",
    )


def deck_with(placed):
    """A deck with the given cards at the given positions, and the rest in the pack's order."""
    rest = iter([str(card) for card in PACK if str(card) not in placed.values()])
    return " ".join(placed.get(at) or next(rest) for at in range(len(PACK)))


def account(name, **fields):
    return User.objects.create_user(name, password=PASSWORD, **fields)


def client_of(user):
    """A Django test client that is this account or guest."""
    client = Client()
    if user.is_guest:
        session = client.session
        session[GUEST_KEY] = user.pk
        session.save()
    else:
        client.force_login(user)
    return client


def session_key_of(user):
    """The value of a ``sessionid`` cookie, for a browser or socket to be this player."""
    return client_of(user).cookies[settings.SESSION_COOKIE_NAME].value


def play_moves(game, line):
    """Judge and store moves, as a socket would, and give the game as it then stands."""
    state = visibility.load_game(visibility.games().get(pk=game.pk))
    for text in line:
        judged = moves.judge(state, len(state.moves) + 1, Move.parse(str(text)), timezone.now())
        assert moves.store([judged]) == [True]
        moves.advance(state, judged)
    return visibility.games().get(pk=game.pk)


def win(game):
    return play_moves(game, game.deal.line.split())


def started_race(host, friend, rules="classic"):
    """A race whose countdown is over, with the host's game and the friend's."""
    race = commands.create(host, Rules.parse(rules), "test")
    commands.join(race.pk, friend)
    for player in (host, friend):
        commands.set_ready(race.pk, player.pk, True)
    skip_countdown(race)
    return race, *visibility.games().filter(seat__race=race).order_by("seat__number")


def skip_countdown(race):
    now = timezone.now()
    ends_at = now + commands.RACE_LIMIT
    Race.objects.filter(pk=race.pk).update(starts_at=now, ends_at=ends_at)
    Game.objects.filter(seat__race=race).update(started_at=now, ends_at=ends_at)
    race.refresh_from_db()
