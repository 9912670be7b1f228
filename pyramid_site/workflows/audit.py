"""The checks that ``pyramid audit`` makes beyond games, races and summaries."""

from collections.abc import Iterator

from games.audit import Finding
from games.practice import audit as practice
from games.puzzles import audit as puzzles
from leaderboard.ratings import lifecycle as ratings
from pyramid_site.workflows import follow_ups
from social import audit as social


def other_findings() -> Iterator[Finding]:
    yield from ratings.audit(follow_ups.is_owed)
    yield from social.findings()
    yield from practice.findings()
    yield from puzzles.findings()
    yield from follow_ups.audit()
