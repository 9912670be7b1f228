"""What a game's own page says of it, to people and to search engines."""

from typing import Any, NamedTuple

from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from frontend.picker import picker
from games.engine import RULE_SETS
from games.rule_sets.words import rules_in_full
from games.solver import rates


class Game(NamedTuple):
    key: str
    rules: str
    name: StrOrPromise
    title: StrOrPromise
    description: StrOrPromise

    def sentences(self) -> list[str]:
        return rules_in_full(RULE_SETS[self.rules])

    def winnable(self) -> float:
        return rates.WINNABLE_SHARE[self.rules]

    def variants(self) -> Any:
        return picker()["rows"][self.key]

    def structured(self, url: str, picture: str) -> dict[str, Any]:
        return {
            "@context": "https://schema.org",
            "@type": ["VideoGame", "WebApplication"],
            "name": str(self.name),
            "description": str(self.description),
            "url": url,
            "image": picture,
            "inLanguage": get_language(),
            "applicationCategory": "GameApplication",
            "gamePlatform": "Web browser",
            "operatingSystem": "Any",
            "playMode": ["https://schema.org/SinglePlayer", "https://schema.org/MultiPlayer"],
            "isAccessibleForFree": True,
            "offers": {"@type": "Offer", "price": "0", "priceCurrency": "USD"},
        }


_GAMES = [
    Game(
        "pyramid",
        "classic",
        _("Pyramid Solitaire"),
        _("Play free, race a friend or take the daily"),
        _(
            "Play Pyramid Solitaire, race a friend live or take the daily challenge. "
            "Free, with no adverts and no sign-up."
        ),
    ),
    Game(
        "tri-peaks",
        "tri-peaks",
        _("Tri-Peaks Solitaire"),
        _("Tri-Peaks Solitaire: play free, with rules and odds"),
        _(
            "Clear three peaks, one card higher or lower at a time. Play Tri-Peaks alone or race "
            "a friend, on deals that can be won. No adverts, no sign-up."
        ),
    ),
    Game(
        "golf",
        "golf",
        _("Golf Solitaire"),
        _("Golf Solitaire: play free, with rules and odds"),
        _(
            "Clear seven columns with every card in view. Play Golf Solitaire alone or race "
            "a friend, on deals that can be won. No adverts, no sign-up."
        ),
    ),
]
GAMES = {game.key: game for game in _GAMES}
