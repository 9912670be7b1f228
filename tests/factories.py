"""Known deals, players and played games, made through the site's own services."""

from django.conf import settings
from django.db import transaction
from django.test import Client
from django.utils import timezone

from accounts.models import Ban, User
from accounts.sessions import GUEST_KEY
from games.deals import pool
from games.engine import Move, Rules, commitment, new_seed
from games.engine.cards import PACK
from games.models import Deal, Game, Race
from games.play import moves
from games.play.state import load_game
from games.races import commands, store
from games.races.state import RACE_LIMIT
from games.solver import dealing
from pyramid_site.workflows import players as workflows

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


def issue_ban(**fields):
    """As a moderator's, with no check of who issues it and no entry in the log."""
    with transaction.atomic():
        workflows.apply_ban(issued := Ban.objects.create(**fields))
    return issued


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
    state = load_game(Game.objects.in_full().get(pk=game.pk))
    for text in line:
        judged = moves.judge(state, len(state.moves) + 1, Move.parse(str(text)), timezone.now())
        assert store_move(judged)
        moves.advance(state, judged)
    return Game.objects.in_full().get(pk=game.pk)


def store_move(judged):
    ends_in_race = judged.game.seat_id and judged.status != "playing"
    return (commands.store_last_move if ends_in_race else moves.store)([judged])[0]


def win(game):
    return play_moves(game, game.deal.line.split())


def open_lobby(host, rules="classic", capacity=2):
    return Race.objects.get(pk=commands.create(host, Rules.parse(rules), "test", capacity).id)


def get_ready(race, *players):
    for player in players:
        store.change(race.pk, lambda race, now, who=player.pk: race.set_ready(who, True, now))


def cancel(race, reason="moderator"):
    store.change(race.pk, lambda race, now: race.cancel(reason, now))


def started_race(host, friend, rules="classic", others=()):
    """A race whose countdown is over, with the host's game, the friend's and any others'."""
    race = open_lobby(host, rules, 2 + len(others))
    for player in (friend, *others):
        commands.join(race.pk, player)
    get_ready(race, host, friend, *others)
    skip_countdown(race)
    return race, *Game.objects.in_full().filter(seat__race=race).order_by("seat__number")


def skip_countdown(race):
    now = timezone.now()
    ends_at = now + RACE_LIMIT
    Race.objects.filter(pk=race.pk).update(starts_at=now, ends_at=ends_at)
    Game.objects.filter(seat__race=race).update(started_at=now, ends_at=ends_at)
    race.refresh_from_db()
