"""The boards there are, and how each is ranked."""

import datetime as dt

from leaderboard.models import Standing

STREAKS = "streaks"
RACES = "races"
# So that two friends cannot feed each other wins.
RACE_WINS_PER_DAY = 3

_DIGITS = 10
_MAX_FIGURE: int = 10**_DIGITS - 1


def day(date: dt.date) -> str:
    return f"day:{date}"


def untimed(date: dt.date) -> str:
    """No page shows it. It keeps the streak of a win that is a day late, held or mistimed."""
    return f"untimed:{date}"


def wins_of(date: dt.date) -> tuple[str, str]:
    """Where a player's win of a daily may be."""
    return day(date), untimed(date)


def week(date: dt.date) -> str:
    return f"week:{monday_of(date)}"


def month(date: dt.date) -> str:
    return f"month:{date:%Y-%m}"


def fastest(rules: str) -> str:
    return f"fastest:{rules}"


def monday_of(date: dt.date) -> dt.date:
    return date - dt.timedelta(date.weekday())


def order_of(row: Standing) -> str:
    """Text that sorts a board, so that a page or a place is one range of one index."""
    figures: tuple[int, ...]
    match row.board.partition(":")[0]:
        case "day":
            figures = (row.attempts, row.time_ms, row.moves)
        case "week" | "month":
            figures = (_MAX_FIGURE - row.wins, row.attempts, row.time_ms)
        case "fastest":
            figures = (row.time_ms, row.moves)
        case "streaks":
            figures = (_MAX_FIGURE - row.streak,)
        case _:
            figures = (_MAX_FIGURE - row.wins,)
    # A tie goes to whoever got there first.
    figures += (*divmod(int(row.reached_at.timestamp() * 1000), _MAX_FIGURE + 1), row.user_id)
    return "".join(f"{min(figure, _MAX_FIGURE):0{_DIGITS}}" for figure in figures)
