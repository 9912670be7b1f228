"""Starts attempts and judges them. The player's lock settles two tabs and a repeated request."""

import re
from collections.abc import Sequence

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.locks import lock_players
from accounts.models import User
from core.limits import MINUTE, Limit
from core.refusals import Refusal
from games import hooks
from games.analysis import composing, judging
from games.engine import Move
from games.play import visibility
from games.play.moves import MAX_MOVES
from games.puzzles import losses, pool, ratings
from games.puzzles.models import FIRST_RATING, Attempt, Loss, Puzzle, Rating, parse_moves
from games.refusals import engine_refusal

Mode = Attempt.Mode

# A puzzle a little below a player's rating is solved about two times in three.
BELOW_RATING = 100
STREAK_RISE = 70

NEW_ATTEMPTS = Limit("puzzles", 60, MINUTE, _("That is a lot of puzzles. Wait a minute."))
NEW_ATTEMPTS_PER_ADDRESS = Limit(
    "address-puzzles", 4000, 10 * MINUTE, _("Too many puzzles for your network. Try again shortly.")
)
# Two moves a second from each of thirty pupils.
JUDGEMENTS = Limit(
    "puzzle-moves",
    36_000,
    10 * MINUTE,
    _("Too many puzzle moves from your network. Try again shortly."),
)

_ID = re.compile(r"[A-Za-z0-9]{16}")


def find(public_id: str, viewer: User | None) -> Puzzle:
    puzzles = Puzzle.objects.select_related("game__deal")
    puzzle = puzzles.filter(public_id=public_id).first() if _ID.fullmatch(public_id) else None
    if puzzle is None or (puzzle.game and puzzle.game.user_id != (viewer and viewer.pk)):
        raise Refusal("not_found", _("There is no such puzzle."), 404)
    if puzzle.game:
        visibility.refuse_if_live(puzzle.game.deal)
    return puzzle


def latest(player: User, puzzle: Puzzle) -> Attempt | None:
    """Only a player's own mistake is attempted more than once."""
    attempt = Attempt.objects.filter(user=player, puzzle=puzzle).order_by("pk").last()
    if attempt:
        attempt.puzzle = puzzle
    return attempt


def next_for(player: User, mode: str, address: str) -> tuple[Attempt, bool]:
    """The player's open attempt in a mode, else a new one; and whether it is new."""
    while not (attempt := _open(player, mode)):
        _count(player, address)
        puzzle, step = _choose(player, mode, address)
        with transaction.atomic():
            lock_players(player.pk)
            # Another tab may have got there first.
            if not _open(player, mode) and (puzzle.game_id or not latest(player, puzzle)):
                return _begin(player, puzzle, mode, step), True
    if attempt.puzzle.game:
        visibility.refuse_if_live(attempt.puzzle.game.deal)
    return attempt, False


def play(
    player: User, puzzle: Puzzle, texts: Sequence[str], address: str, give_up: bool = False
) -> tuple[Attempt, judging.Judgement]:
    """Store the whole attempt so far. One that has ended stays as it ended."""
    JUDGEMENTS.spend(address)
    if (attempt := latest(player, puzzle)) is None:
        _count(player, address)
    elif not attempt.is_playing:
        return attempt, judgement_of(attempt)
    judged = _judge(puzzle, texts)
    moves = " ".join(map(str, judged.moves))
    with transaction.atomic():
        lock_players(player.pk)
        attempt = latest(player, puzzle) or _begin(player, puzzle, Mode.RATED)
        if not attempt.is_playing:
            return attempt, judgement_of(attempt)
        if give_up or judged.status != "playing":
            attempt.moves = moves
            _end(attempt, solved=judged.status == "solved")
        elif not f"{attempt.moves} ".startswith(f"{moves} ".lstrip()):
            # A request that arrives late, with fewer moves, takes none back.
            attempt.moves = moves
            attempt.save(update_fields=["moves"])
    return attempt, judged


def retry(player: User, puzzle: Puzzle, texts: Sequence[str], address: str) -> judging.Judgement:
    """Judge moves that change no rating and no streak, though they can put a mistake right."""
    JUDGEMENTS.spend(address)
    attempt = latest(player, puzzle)
    if attempt is None or attempt.is_playing:
        raise Refusal("not_ended", _("Finish your first try at this puzzle before another."), 409)
    judged = _judge(puzzle, texts)
    if judged.status == "solved":
        _put_right(puzzle)
        hooks.figures_changed([player.pk])
    return judged


def judgement_of(attempt: Attempt) -> judging.Judgement:
    return judging.judge(attempt.puzzle.position, parse_moves(attempt.moves))


def last_of_streak(player: User) -> Attempt | None:
    return Attempt.objects.filter(user=player, mode=Mode.STREAK).order_by("pk").last()


def _judge(puzzle: Puzzle, texts: Sequence[str]) -> judging.Judgement:
    if len(texts) > MAX_MOVES:
        raise Refusal("too_long", _("A game can have at most %(max)d moves."), max=MAX_MOVES)
    try:
        return judging.judge(puzzle.position, [Move.parse(text) for text in texts])
    except ValueError as fault:
        raise engine_refusal("illegal_move", fault) from None


def _open(player: User, mode: str) -> Attempt | None:
    attempts = Attempt.objects.filter(user=player, mode=mode, status=Attempt.Status.PLAYING)
    return attempts.select_related("puzzle__game").order_by("pk").first()


def _choose(player: User, mode: str, address: str) -> tuple[Puzzle, int]:
    """The next puzzle, and its step if it is a streak's."""
    if mode == Mode.RATED:
        rating = Rating.objects.filter(pk=player.pk).values_list("value", flat=True).first()
        return pool.choose(player.pk, (rating or FIRST_RATING) - BELOW_RATING, address), 0
    if mode == Mode.STREAK:
        last = last_of_streak(player)
        if last is None or last.status != Attempt.Status.SOLVED:
            return pool.choose(player.pk, composing.EASIEST, address), 1
        wanted = composing.EASIEST + STREAK_RISE * last.step
        return pool.choose(player.pk, wanted, address, least=last.puzzle_rating), last.step + 1
    losses.study_own(player)
    if loss := losses.to_replay(player).select_related("game__deal").first():
        return losses.puzzle_of(loss), 0
    raise Refusal("no_mistakes", _("You have no mistakes to put right."), 404)


def _count(player: User, address: str) -> None:
    NEW_ATTEMPTS.spend(player.pk)
    NEW_ATTEMPTS_PER_ADDRESS.spend(address)


def _begin(player: User, puzzle: Puzzle, mode: str, step: int = 0) -> Attempt:
    if puzzle.fresh:
        Puzzle.objects.filter(pk=puzzle.pk).update(fresh=False)
    return Attempt.objects.create(
        user=player,
        puzzle=puzzle,
        mode=Mode.MISTAKES if puzzle.game_id else mode,
        step=step,
        puzzle_rating=puzzle.rating,
        puzzle_deviation=puzzle.deviation,
    )


def _end(attempt: Attempt, solved: bool) -> None:
    attempt.status = Attempt.Status.SOLVED if solved else Attempt.Status.FAILED
    attempt.ended_at = timezone.now()
    if attempt.mode == Mode.RATED:
        ratings.rate(attempt)
    elif solved:
        _put_right(attempt.puzzle)
    elif attempt.puzzle.game_id:
        Loss.objects.filter(pk=attempt.puzzle.game_id).update(tried_at=attempt.ended_at)
    attempt.save()
    hooks.figures_changed([attempt.user_id])


def _put_right(puzzle: Puzzle) -> None:
    if puzzle.game_id:
        Loss.objects.filter(pk=puzzle.game_id, righted_at=None).update(righted_at=timezone.now())
