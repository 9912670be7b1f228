"""What a moderator may type or paste into a search box: a race, a game, a date or a name."""

import datetime as dt
import re
from dataclasses import dataclass
from urllib.parse import unquote, unquote_plus

from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.models import FormerName, User
from accounts.names import as_meant, name_key, shape_of
from core.refusals import Refusal
from games.deals import daily
from games.models import Game, Race

SEARCH_HELP = (
    "Any part of a present or former name, a race’s code, a game’s id, or a link. "
    "A whole name finds that player’s alone."
)
# Up to this many players are looked up by index. With more, reading a list from the top is quicker.
FEW_PLAYERS = 5000
_IN_PATH = re.compile(r"/(?:races|games|challenge|players|daily)/([^/?#\s]+)")
_IN_QUERY = re.compile(r"[?&](?:race|code|game|player|date)=([^&#\s]+)")


@dataclass(frozen=True)
class Search:
    text: str
    race: Race | None
    game: Game | None
    date: dt.date | None

    @classmethod
    def parse(cls, typed: str) -> "Search":
        text = as_meant(_subject_of_link(typed).replace("\0", ""))
        # Chat programs leave a sentence's punctuation on the end of a link.
        bare = re.sub(r"^\W+|\W+$", "", text)
        race = Race.objects.filter(code=re.sub(r"[\s-]", "", bare).upper()).first()
        return cls(text, race, Game.objects.filter(public_id=bare).first(), _date(bare))

    def players(self) -> QuerySet[User]:
        """Those of the race or game, or else with every word in a present or former name."""
        if self.race:
            return User.objects.filter(pk__in=self.race.seats.values("user"))
        if self.game:
            return User.objects.filter(pk=self.game.user_id)
        words = Q(*(Q(name_key__contains=word) for word in name_key(self.text).split()))
        return _called(words | Q(name_shape=shape_of(self.text)))

    def few_players(self) -> list[int] | None:
        """Their ids, unless they are too many. A whole name means its player alone."""
        whole = [] if self.race or self.game else _ids(_called(Q(name_key=name_key(self.text))))
        ids = whole or _ids(self.players())
        return ids if len(ids) <= FEW_PLAYERS else None

    def of_players(self, field: str) -> Q:
        """Rows whose ``field`` is one of those players."""
        if (ids := self.few_players()) is None:
            return Q(Exists(self.players().filter(pk=OuterRef(field))))
        return Q(**{f"{field}__in": ids})


def _called(name: Q) -> QuerySet[User]:
    return User.objects.filter(name | Q(pk__in=FormerName.objects.filter(name).values("user")))


def _ids(players: QuerySet[User]) -> list[int]:
    return list(players.values_list("pk", flat=True)[: FEW_PLAYERS + 1])


def _subject_of_link(text: str) -> str:
    if found := _IN_PATH.search(text):
        return unquote(found[1]).rstrip(".,;:!)]>")
    if found := _IN_QUERY.search(text):
        return unquote_plus(found[1]).rstrip(".,;:!)]>")
    return text


def _date(text: str) -> dt.date | None:
    try:
        return daily.parse_date(text)
    except Refusal:
        return None
