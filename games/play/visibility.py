"""Decides what is hidden from whom: face-down cards, and whatever would give away a live deal."""

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from core.refusals import Refusal
from games.deals import daily
from games.engine import Position
from games.models import DailyDeal, Deal, Game

# The kinds of game that keep their deal live while they are being played.
FIRST_HAND = (Game.Kind.SOLO, Game.Kind.DAILY, Game.Kind.RACE)


def cards_of(position: Position) -> list[str | None]:
    return [str(card) if card else None for card in position.visible]


def revealed(before: Position, after: Position) -> dict[int, str]:
    return {at: str(after.cards[at]) for at in after.turned_since(before)}


def live_among(deals: QuerySet[Deal]) -> QuerySet[Deal]:
    """Those whose seed, best line, reviews, moves, challenges and practice are withheld."""
    games = Game.objects.filter(deal=OuterRef("pk"))
    in_play = games.open().of_kind(*FIRST_HAND).filter(ends_at__gt=timezone.now())
    not_yet_dealt = Q(~Exists(games), daily=None)
    return deals.filter(Q(daily__date__gte=daily.today()) | not_yet_dealt | Exists(in_play))


def is_live(deal: Deal) -> bool:
    return live_among(Deal.objects.filter(pk=deal.pk)).exists()


def refuse_if_live(deal: Deal) -> None:
    if is_live(deal):
        raise Refusal("live", _("This deal is still being played, so that is not open yet."), 403)


def has_begun(game: Game) -> bool:
    """A race's games exist from its countdown, but nobody sees them before the start."""
    if game.seat_id is None or game.last_seq > 0 or game.started_at <= timezone.now():
        return True
    # A race can be over, and its deal open, before a head start has run out.
    return game.status == Game.Status.RESIGNED


def is_open(game: Game) -> bool:
    """Whether anyone may study it, seed and all."""
    if game.is_playing or (game.daily and game.daily.date >= daily.today()):
        return False
    # A fresh deal is played first-hand only once.
    return game.mode == Game.Mode.SOLO or not is_live(game.deal)


def refuse_unless_open(game: Game) -> None:
    if game.is_playing:
        raise Refusal("live", _("That game is still being played."), 403)
    refuse_if_live(game.deal)


def refuse_unless_shown(game: Game, viewer: User | None) -> None:
    """A game is shown to its player, and to anyone else once it is open."""
    if viewer is None or viewer.pk != game.user_id:
        if game.is_playing:
            raise Refusal("live", _("Only its player can see a game until it has ended."), 403)
        refuse_if_live(game.deal)


def rival_of(game: Game) -> Game | None:
    """The game that this one challenged, if it may be named."""
    if (game.mode == Game.Mode.RECORDING and game.is_playing) or has_private_runner(game):
        return None
    return game.challenge


def has_private_runner(game: Game) -> bool:
    return bool(game.challenge_id) and Game.objects.filter(private_runner(), pk=game.pk).exists()


def private_runner(game: str = "") -> Exists:
    """Whether a row's game met its rival as a recording, whose runner's profile is private.

    Unlike a challenger, a runner sent nobody a link. Later tries against that run count too.
    """
    same = {"user": OuterRef(f"{game}user"), "challenge": OuterRef(f"{game}challenge")}
    return Exists(
        Game.objects.filter(**same, mode=Game.Mode.RECORDING, challenge__user__is_private=True)
    )


def shows_fewest_moves(day: DailyDeal) -> bool:
    """A moderator plays too, and should learn this no sooner than anyone else."""
    return day.date <= daily.today()
