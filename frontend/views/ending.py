"""What an ending knows beyond its own game. Anyone but the player learns only of the deal."""

import datetime as dt
from dataclasses import dataclass, field
from typing import NamedTuple

from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts import bans
from accounts.players import current_player
from core.api import Answer, endpoint
from frontend.overview import overview_of
from frontend.views import own_standing
from games import lookup
from games.clock import clock
from games.daily import sharing
from games.daily.attempts import Attempts, attempts_at, streak_needs
from games.deals import daily
from games.engine import Rules
from games.links import origin_of
from games.models import Deal, Game, Review
from games.play import counting, visibility
from games.play.counting import Entry
from games.rule_sets.words import full_title
from games.shapes import Placing
from leaderboard import boards, records, standings, streaks, summaries
from leaderboard.milestones import MilestoneView
from leaderboard.models import Standing

_BAR = 10


@dataclass
class EndingFacts:
    """What a result means to its player."""

    open: bool = False
    counts_as: str | None = None
    verdict: str | None = None
    has_losing_move: bool | None = False
    fewest_moves: int | None = None
    searching: bool = False
    guest: bool = False
    ban: str | None = None
    first_win: bool = False
    beaten_ms: int | None = None
    milestones: list[MilestoneView] = field(default_factory=list)
    daily_won: bool = False
    place: Placing | None = None
    streak: int = 0
    streak_needs: dt.date | None = None
    fastest: Placing | None = None
    percentile: int | None = None
    club: own_standing.ClubPlacing | None = None
    held: bool = False
    share: str | None = None


class _Earned(NamedTuple):
    entry: Entry
    records: records.Records
    attempts: Attempts | None
    streak: int
    standing: Standing | None
    """On the one board that it is for, while it is the player's row there."""


def facts_of(game: Game, request: HttpRequest) -> EndingFacts:
    """Of a game that the request's player may see."""
    viewer, overview, origin = current_player(request), overview_of(request), origin_of(request)
    facts = EndingFacts()
    if viewer and overview.is_banned and (ban := bans.active_ban(viewer)):
        facts.ban = bans.refusal(ban).message
    is_own = viewer is not None and viewer.pk == game.user_id and not facts.ban
    if game.is_playing:
        return facts
    earned = overview.cached(_earned, game) if is_own else None
    entry = (
        earned.entry if earned else overview_of(request, game.user).cached(summaries.entry_of, game)
    )
    if entry is None:
        return facts
    facts.counts_as = entry.counts_as
    _add_deal(facts, game)
    if earned is None:
        return facts
    facts.guest, facts.held = game.user.is_guest, entry.is_held and not entry.is_void
    facts.first_win, facts.beaten_ms = earned.records.is_first_win, earned.records.beaten_ms
    facts.milestones = [each.view() for each in earned.records.milestones]
    if game.daily and (attempts := earned.attempts):
        facts.daily_won = attempts.first_win is not None or attempts.is_void
        facts.share = sharing.share_text(game.daily, attempts, earned.streak, origin) or None
        facts.streak = earned.streak if entry.keeps_streak else 0
        facts.streak_needs = overview.cached(streak_needs, game.user, daily.today())
    elif facts.open and not entry.is_void:
        facts.share = _challenge_text(entry, game, origin)
    if row := earned.standing:
        own = standings.ranked(row, game.user)
        if found := own_standing.on(row.board, game.user, own, overview.has_club):
            facts.percentile, facts.club = found.percentile, found.club
            facts.place, facts.fastest = (found.place, None) if game.daily else (None, found.place)
    return facts


def _earned(game: Game) -> _Earned | None:
    if (entry := summaries.entry_of(game)) is None:
        return None
    attempts = attempts_at(game.daily, game.user) if game.daily else None
    board = boards.fastest(entry.rules) if entry.is_for_fastest_board else ""
    if game.daily and entry.is_daily_win:
        board = boards.day(game.daily.date)
    row = standings.standing_of(board, game.user) if board else None
    return _Earned(
        entry,
        records.set_by(entry, game.pk),
        attempts,
        streaks.made_by(attempts.first_win) if attempts else 0,
        row if row and row.game == game.public_id else None,
    )


def _add_deal(facts: EndingFacts, game: Game) -> None:
    deal = game.deal
    facts.open = visibility.is_open(game)
    if facts.open or deal.chosen_winnable:
        facts.verdict = Deal.Verdict.WINNABLE if deal.chosen_winnable else deal.verdict or None
    elif facts.counts_as == counting.Count.UNWINNABLE:
        facts.counts_as = counting.Count.LOSS
    if facts.open and game.status != Game.Status.WON:
        facts.has_losing_move = _has_losing_move(game, facts.verdict)
    if facts.open or (game.daily and visibility.shows_fewest_moves(game.daily)):
        facts.searching = not deal.searched
        # Par Pyramid alone plays on after the pyramid is cleared, where the fewest moves stop.
        if Rules.parse(deal.rules).scoring != "par" or game.kind == Game.Kind.RACE:
            facts.fewest_moves = deal.fewest_moves


def _has_losing_move(game: Game, verdict: str | None) -> bool | None:
    """``None`` where only a review can tell, and nobody has asked for one."""
    if review := Review.objects.filter(game=game, ready=True).first():
        return bool(review.losing_move)
    if verdict != Deal.Verdict.WINNABLE or not game.last_seq:
        return False
    return True if game.status == Game.Status.STUCK else None


def _challenge_text(entry: Entry, game: Game, origin: str) -> str:
    rules = Rules.parse(entry.rules)
    if entry.outcome == Game.Status.WON and not (entry.clock_ran_back or entry.is_held):
        result = _("%(game)s: cleared in %(time)s")
    else:
        result = ngettext(
            "%(game)s: %(cleared)d of %(total)d card",
            "%(game)s: %(cleared)d of %(total)d cards",
            rules.to_clear,
        )
    figures: dict[str, object] = {"game": full_title(rules), "time": clock(game.cleared_ms)}
    figures |= {"cleared": game.cleared, "total": rules.to_clear}
    bar = sharing.CLEARED * sharing.filled(game.cleared, rules.to_clear, _BAR)
    lines = [result % figures, bar.ljust(_BAR, sharing.LEFT), _("Can you beat me on this deal?")]
    return "\n".join([*lines, f"{origin}/challenge/{game.public_id}"])


@endpoint("GET")
def ending(request: HttpRequest, public_id: str) -> Answer[EndingFacts]:
    """What a game's result means: its place, records and milestones."""
    return Answer(facts_of(lookup.game_for(current_player(request), public_id), request))
