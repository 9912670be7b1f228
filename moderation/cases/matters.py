"""What waits about one player, sorted into the questions that a moderator must answer."""

from dataclasses import dataclass, field

from accounts.models import User
from accounts.names import isolated
from games.models import Report, Result
from moderation.cases.queue import HELD
from social.events.models import Event
from social.models import Club, ClubReport

PLAY, NAME = "play", "name"
# A form has a field for each. Any more wait for the next decision.
MAX_HELD = 100


@dataclass
class Matter:
    key: str
    title: str
    named: Club | Event | str | None = None
    """What has the name, if not the player: a club, an event, or the nickname itself."""
    reports: list[Report] = field(default_factory=list)
    results: list[Result] = field(default_factory=list)
    """Those that are held, flagged or reported, and still stand."""


def of(
    player: User, last_report: int | None = None, last_result: int | None = None
) -> list[Matter]:
    """Given the last ids that a page showed, it leaves out what has come since."""
    reports = player.reports.filter(status=Report.Status.OPEN).order_by("pk")
    held = player.results.filter(HELD).order_by("pk")
    if last_report is not None:
        reports, held = reports.filter(pk__lte=last_report), held.filter(pk__lte=last_result or 0)
    links = ClubReport.objects.filter(report__in=reports).select_related("club", "event")
    link_of = {each.pk: each for each in links}
    found = {PLAY: Matter(PLAY, "Their play")}
    for report in reports.select_related("reporter").prefetch_related("player__former_names"):
        asked = _matter_of(report, link_of.get(report.pk))
        found.setdefault(asked.key, asked).reports.append(report)
    play = found[PLAY]
    games = [each.game_id for each in play.reports] + [
        *held.values_list("pk", flat=True)[:MAX_HELD]
    ]
    standing = player.results.filter(pk__in=games, voided_at=None).order_by("pk")
    standing = standing.exclude(race_outcome=Result.RaceOutcome.CANCELLED)
    play.results = list(standing.select_related("game__seat", "game__deal"))
    if NAME in found:
        names = dict.fromkeys(isolated(each.reported_name) for each in found[NAME].reports)
        found[NAME].title = f"Their name, {' and '.join(names)}"
    return [each for each in found.values() if each.reports or each.results]


def _matter_of(report: Report, link: ClubReport | None) -> Matter:
    if report.topic in (Report.Topic.CHEATING, Report.Topic.FLAG):
        return Matter(PLAY, "")
    if link and (event := link.event):
        return Matter(f"event-{event.series}", f"Their event’s name, {isolated(event.name)}", event)
    if link and report.club_name:
        club = link.club
        return Matter(f"club-{club.pk}", f"Their club’s name, {isolated(club.name)}", club)
    if nickname := report.nickname:
        key = f"nickname-{nickname.encode().hex()}"
        return Matter(key, f"Their nickname, {isolated(nickname)}", nickname)
    if report.club_name or report.topic == Report.Topic.EVENT:
        return Matter("deleted", "The name of a club or event that has been deleted")
    return Matter(NAME, "")
