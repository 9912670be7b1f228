"""Challenges: a lobby that becomes one, and the games that answer one."""

from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import Count, Exists, OuterRef, Q, QuerySet, Subquery, Window
from django.db.models.functions import Rank
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from accounts.locks import lock_players
from accounts.models import Ban, User
from core.refusals import Refusal
from games import lookup
from games.models import Game, Race
from games.play import start, visibility
from games.races import loading, store
from games.races.state import RACE_LIMIT


class Place(NamedTuple):
    number: int
    of: int


def start_challenge(player: User, public_id: str, address: str) -> Game:
    start.count_new_game(player.pk, address)
    earlier = lookup.game_for(player, public_id)
    visibility.refuse_unless_open(earlier)
    return start.start_alone(player, earlier.deal, mode=Game.Mode.CHALLENGE, challenge=earlier)


def play_now(race: Race, host: User, address: str) -> Game:
    """Close a lobby whose host is alone, and start them on its deal. Its invite follows."""
    start.count_new_game(host.pk, address)
    with transaction.atomic():
        lock_players(host.pk)
        lobby, now = loading.lock(race.pk), timezone.now()
        lobby.seated(host.pk)
        if len(lobby.as_lobby(now).seats) > 1:
            raise Refusal("not_alone", _("Both seats are taken, so you can race."), 409)
        # The friend cannot play the deal until this game ends, so it has a race's time.
        game = start.start_alone(host, race.deal, RACE_LIMIT, mode=Game.Mode.INVITE)
        closed = lobby.cancel("challenge", now)
        store.save(lobby, replace(closed, challenge_id=game.pk, challenge=game.public_id))
    return game


def answers_to(game: Game) -> QuerySet[Any]:
    """The games played against this one's ghost, newest first, each with its ``try_number``."""
    numbered = _answers(game).annotate(
        try_number=count_tries(OuterRef("user"), game.deal_id, OuterRef("pk"))
    )
    return numbered.select_related("user", "result").order_by("-started_at")


def ranked_answers(game: Game) -> QuerySet[Any]:
    """Each other player's first answer, best first, with its ``place``. Level ones share it."""
    best_first = ("-cleared", "cleared_ms")
    ranked: QuerySet[Any] = answers_to(game).filter(pk__in=_first_answers(game))
    ranked = ranked.annotate(place=Window(Rank(), order_by=best_first))
    return ranked.order_by(*best_first, "pk")


def later_tries(game: Game) -> QuerySet[Any]:
    """The ended answers that have no place: second tries, and the challenger's own."""
    return answers_to(game).filter(_stands()).exclude(pk__in=_first_answers(game))


def place_of(player: User, game: Game) -> Place | None:
    """All that one who answered is told of the others."""
    ranked = _first_answers(game)
    own = ranked.filter(user=player).first()
    if own is None:
        return None
    ahead = Q(cleared__gt=own.cleared) | Q(cleared=own.cleared, cleared_ms__lt=own.cleared_ms)
    counts = ranked.aggregate(ahead=Count("pk", filter=ahead), of=Count("pk"))
    return Place(counts["ahead"] + 1, counts["of"])


def place_of_answer(answer: Game) -> Place | None:
    """Only a first answer has one, once it has ended."""
    if answer.is_playing or not (challenge := answer.challenge):
        return None
    is_first = _first_answers(challenge).filter(pk=answer.pk).exists()
    return place_of(answer.user, challenge) if is_first else None


def try_number(game: Game) -> int:
    """Which of its player's games on that deal a challenge's game is, from 1."""
    if game.kind != Game.Kind.CHALLENGE:
        return 1
    return _tries(game.user_id, game.deal_id, game.pk).count()


def count_tries(user: Any, deal: Any, up_to: Any) -> Subquery:
    """``try_number``, for each row of a query."""
    return Subquery(_tries(user, deal, up_to).values("user").annotate(n=Count("pk")).values("n"))


def _tries(user: Any, deal_id: Any, up_to: Any) -> QuerySet[Game]:
    return Game.objects.filter(user=user, deal=deal_id, pk__lte=up_to)


def _answers(game: Game) -> QuerySet[Game]:
    """Whoever was matched with a recording of it was sent no challenge."""
    return game.answers.filter(mode=Game.Mode.CHALLENGE)


def _first_answers(game: Game) -> QuerySet[Game]:
    earlier = _answers(game).filter(user=OuterRef("user"), pk__lt=OuterRef("pk"))
    return _answers(game).filter(_stands(), ~Exists(earlier)).exclude(user=game.user_id)


def _stands() -> Q:
    """It has ended, is not void, and its player is not banned."""
    banned = Ban.objects.active().values("user")
    return Q(time_ms__isnull=False, result__voided_at=None) & ~Q(user__in=banned)
