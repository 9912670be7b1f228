"""What is stored. Models hold fields and constraints; the features change them."""

from games.models.deal import DailyDeal as DailyDeal
from games.models.deal import Deal as Deal
from games.models.game import Game as Game
from games.models.game import Move as Move
from games.models.presence import Presence as Presence
from games.models.presence import Process as Process
from games.models.race import ClearedNickname as ClearedNickname
from games.models.race import Race as Race
from games.models.race import Removal as Removal
from games.models.race import Seat as Seat
from games.models.report import Report as Report
from games.models.result import Result as Result
from games.models.review import Review as Review
