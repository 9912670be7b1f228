"""A decision: several acts in one transaction, each noted so that ``undoing`` can take it back."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from datetime import timedelta
from typing import Any, NamedTuple

from django.db import transaction
from django.template.defaultfilters import capfirst, pluralize

from accounts.bans import term
from accounts.models import User
from core.refusals import Refusal
from games.models import Report, Seat
from moderation import acts, clubs, events, history, hooks, names, settling
from moderation.cases import matters
from moderation.cases.matters import NAME, PLAY, Matter
from moderation.models import Decision
from social.events.models import Event
from social.models import Club

WRONG, FINE, LATER = "wrong", "fine", "later"
Step = list[Any]


class Shown(NamedTuple):
    """What a case's page showed, which is all that its decision may settle."""

    seen: int
    """The log's latest entry."""
    last_report: int
    last_result: int
    words: int
    """Reports and notes are only ever added to, so their length tells if they have been.
    Each result counts one, since a game that began long ago can be held at any time."""

    @classmethod
    def of(cls, player: User, by: User, waiting: list[Matter], seen: int) -> "Shown":
        reports = [report for each in waiting for report in each.reports]
        results = [result.pk for each in waiting for result in each.results]
        texts = [*(each.details + each.seen for each in reports)]
        texts += player.notes.exclude(by=by).values_list("text", flat=True)
        last_report = max((each.pk for each in reports), default=0)
        return cls(seen, last_report, max(results, default=0), sum(map(len, texts)) + len(results))


class Ruling(NamedTuple):
    verdicts: Mapping[str, str]
    """By each matter's key."""
    reason: str
    shown: Shown
    voided: Collection[int] = ()
    """The results that go, if the play is wrong."""
    is_banned: bool = False
    ban_length: timedelta | None = None


@transaction.atomic
def decide(player: User, by: User, ruling: Ruling) -> Decision:
    acts.refuse_unless_impartial(player, by)
    lock(player, ruling.voided)
    waiting = still_waiting(player, by, ruling.shown)
    answered = [each for each in waiting if ruling.verdicts.get(each.key, LATER) != LATER]
    if not answered:
        raise acts.no_change("That answers nothing. To leave the whole case open, skip it.")
    was_open = set(player.reports.filter(status=Report.Status.OPEN).values_list("pk", flat=True))
    steps: list[Step] = []
    # Names last, since a change of name holds up every commit that refers to the player.
    for matter in sorted(answered, key=lambda each: each.key == NAME):
        is_wrong = ruling.verdicts[matter.key] == WRONG
        if matter.key == PLAY:
            steps += _judge_play(matter, by, ruling, is_wrong)
        else:
            steps += _remove_name(matter, player, by, ruling.reason) if is_wrong else []
            settling.close(matter.reports, _status(is_wrong), by, ruling.reason)
    banned = ""
    if ruling.is_banned:
        for_cheating = ruling.verdicts.get(PLAY) == WRONG
        ban = acts.ban(player, by, ruling.reason, ruling.ban_length, for_cheating)
        steps, banned = [*steps, ["ban", ban.pk]], f"banned {term(ban)}"
    closed = Report.objects.filter(pk__in=was_open).exclude(status=Report.Status.OPEN)
    steps += [[status, pk] for pk, status in closed.values_list("pk", "status")]
    summary = _summary(steps, banned)
    history.log(by, f"Decided the case: {summary}", ruling.reason, player)
    about = {"summary": capfirst(summary), "reason": ruling.reason, "steps": steps}
    return Decision.objects.create(player=player, by=by, **about)


def still_waiting(player: User, by: User, shown: Shown) -> list[Matter]:
    """What a page showed, unless that has changed."""
    history.refuse_if_overtaken(player, shown.seen, by)
    waiting = matters.of(player, shown.last_report, shown.last_result)
    if not waiting or Shown.of(player, by, waiting, shown.seen).words != shown.words:
        sentence = "Nothing was done, since the case has changed. Look again."
        raise Refusal("overtaken", sentence, 409)
    return waiting


def lock(player: User, result_ids: Collection[int]) -> None:
    """All that the acts will lock, at once and in order."""
    races = Seat.objects.filter(game__in=result_ids, user=player).values_list("race", flat=True)
    acts.lock(player)
    hooks.lock_all_of(player.pk, races_too=list(races))


@contextmanager
def unless_so_already() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        if refusal.code != "no_change":
            raise


def _status(is_wrong: bool) -> Report.Status:
    return Report.Status.RESOLVED if is_wrong else Report.Status.DISMISSED


def _judge_play(matter: Matter, by: User, ruling: Ruling, is_wrong: bool) -> Iterator[Step]:
    spared = set()
    for result in matter.results:
        if is_wrong and result.pk in ruling.voided:
            acts.void(result, by, ruling.reason)
            yield ["void", result.pk]
            continue
        spared.add(result.pk)
        if result.is_held:
            acts.accept(result, by, ruling.reason)
            yield ["accept", result.pk]
    for is_right in (True, False):
        reports = [r for r in matter.reports if (is_wrong and r.game_id not in spared) == is_right]
        settling.close(reports, _status(is_right), by, ruling.reason)


def _remove_name(matter: Matter, player: User, by: User, reason: str) -> Iterator[Step]:
    named = matter.named
    club_names = dict(Club.objects.filter(owner=player).values_list("pk", "name"))
    with unless_so_already():
        if isinstance(named, Club):
            club_names[named.pk] = named.name
            clubs.rename_club(named, by, reason)
        elif isinstance(named, Event):
            events.rename(named, by, reason)
            yield ["event", named.pk, named.name]
        elif named:
            names.clear_nickname(player, by, reason, named, None)
            yield ["nickname", named]
        elif matter.key == NAME and (removed := names.reported_names(player)):
            old_name = User.objects.get(pk=player.pk).username
            names.rename(player, by, reason)
            yield ["name", removed, old_name, User.objects.get(pk=player.pk).username]
    # A name that is removed goes from their clubs too.
    for club in Club.objects.filter(pk__in=club_names):
        if club.name != club_names[club.pk]:
            yield ["club", club.pk, club_names[club.pk]]


def _summary(steps: list[Step], banned: str) -> str:
    """With no name in it, since the log outlasts an account."""
    counts = Counter(step[0] for step in steps)
    done = {
        ("voided", "result"): counts["void"],
        ("accepted", "result"): counts["accept"],
        ("removed", "name"): sum(counts[each] for each in ("name", "nickname", "club", "event")),
        ("resolved", "report"): counts["resolved"],
        ("dismissed", "report"): counts["dismissed"],
    }
    parts = [f"{verb} {n} {noun}{pluralize(n)}" for (verb, noun), n in done.items() if n]
    return ", ".join(filter(None, [banned, *parts]))
