"""Puzzles, attempts and a player's standing, as the API gives them."""

from typing import Annotated, NotRequired, TypedDict

from games.shapes import CardText, MoveText, RulesText, one_of


class PuzzleRating(TypedDict):
    value: int
    puzzles: int
    provisional: bool


class PuzzleStanding(TypedDict):
    rating: PuzzleRating | None
    streak: int
    best_streak: int
    mistakes: int


class PuzzleReason(TypedDict):
    text: str
    cards: tuple[int, ...]
    partners: tuple[int, ...]


class ThemeView(TypedDict):
    name: str
    title: str
    lesson: str


class AttemptView(TypedDict):
    """A retry counts for nothing, and lacks the fields that are not required."""

    status: Annotated[str, one_of(("playing", "solved", "failed"))]
    better_move: MoveText | None
    moves: list[MoveText]
    losing_move: MoveText | None
    reason: PuzzleReason | None
    line: list[MoveText] | None
    finish: list[MoveText] | None
    theme: ThemeView | None
    step: NotRequired[int | None]
    puzzle_rating: NotRequired[int | None]
    rating_change: NotRequired[int | None]


class JudgedAttempt(AttemptView):
    """`player` comes once the attempt has ended."""

    player: PuzzleStanding | None


class PuzzleView(TypedDict):
    """A whole deck, and the moves that lead to the position."""

    id: str
    rules: RulesText
    cards: list[CardText]
    moves: list[MoveText]
    mode: str
    url: str | None
    game: str | None
    attempt: AttemptView | None
    player: PuzzleStanding
