"""Games that ended in known ways."""

from random import Random

from django.db.models import F

from games import stopping
from games.engine import Position, Rules, shuffle
from games.models import Game, Move
from games.play import start
from games.solver import solve
from tests.factories import play_moves, pool_deal, pool_deck, win


def solo(player, rules="classic"):
    pool_deal(rules)
    return start.start_solo(player, Rules.parse(rules), "test")


def resigned(game, moves=()):
    play_moves(game, moves)
    stopping.stop(game, Game.Status.RESIGNED)
    return Game.objects.in_full().get(pk=game.pk)


def won(player, rules="classic"):
    return win(solo(player, rules))


def stock_losing_game(rules="classic", seed=3):
    """Put a winnable deal next in line. Gives moves that get stuck on it, and the losing seq."""
    random, rules = Random(seed), Rules.parse(rules)
    while True:
        position = Position.deal(shuffle(random.randbytes(32).hex(), rules.packs), rules)
        deck, line = " ".join(map(str, position.cards)), solve(position).moves
        moves, losing = [], None
        while line and not position.is_won and not position.is_stuck:
            moves.append(position.legal_moves()[0])
            position = position.play(moves[-1])
            if not losing and solve(position).verdict == "unwinnable":
                losing = len(moves)
        if losing and 8 < losing < len(moves) < 60:
            pool_deck(deck, str(rules), " ".join(map(str, line)))
            return moves, losing


def lost(player, rules="classic", seed=3):
    """A stuck game, and the seq of the move that lost it."""
    moves, losing = stock_losing_game(rules, seed)
    return play_moves(start.start_solo(player, Rules.parse(rules), "test"), moves), losing


def paced(game, ms):
    """Make it so that an ended game's moves came at a steady pace."""
    moves = Move.objects.filter(game=game)
    moves.update(at_ms=F("seq") * ms)
    last_removal = moves.exclude(text__in=["draw", "recycle"]).order_by("seq").last()
    times = {"time_ms": game.last_seq * ms, "cleared_ms": last_removal.at_ms}
    Game.objects.filter(pk=game.pk).update(**times)
    return Game.objects.in_full().get(pk=game.pk)
