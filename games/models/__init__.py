"""What is stored. Models hold fields and constraints; the features change them."""

from games.models.deal import DailyDeal, Deal
from games.models.game import Game, Move
from games.models.presence import Presence, Process
from games.models.race import Race, Seat
from games.models.report import Report
from games.models.result import Result
from games.models.review import Review

__all__ = [
    "DailyDeal",
    "Deal",
    "Game",
    "Move",
    "Presence",
    "Process",
    "Race",
    "Report",
    "Result",
    "Review",
    "Seat",
]
