"""Everything that happens to a player as a whole. Each feature's part is in its ``lifecycle``."""

import datetime as dt
from collections.abc import Iterator

import msgspec
from django.db import transaction

from accounts import lifecycle as accounts
from accounts.locks import lock_players, take_turn
from accounts.models import Ban, NamesVersion, User
from core import background
from core.refusals import Refusal
from games import events
from games.players import deletion, merging, purging
from games.players import export as games_export
from games.practice import lifecycle as practice
from games.puzzles import lifecycle as puzzles
from games.races import lifecycle as races
from leaderboard import summaries
from leaderboard.ratings import lifecycle as ratings
from leaderboard.ratings import refunds
from moderation import lifecycle as moderation
from pyramid_site.workflows import erasure, names
from pyramid_site.workflows.follow_ups import after_commit
from pyramid_site.workflows.locks import lock_all_of
from social import lifecycle as social
from social.events import lifecycle as entries
from social.matching import seeking
from social.push import lifecycle as push


@transaction.atomic
def merge(guest_id: int, account: User, is_new: bool = False) -> list[tuple[dt.date, int]]:
    """Give all that a guest has to an account. Gives the dailies won at what is now a later try.

    An account that has just been deleted takes nothing.
    """
    try:
        players, open_races = lock_all_of(guest_id, account.pk, ended_too=guest_id)
    except Refusal:
        return []  # Another tab has merged the guest.
    guest = next(each for each in players if each.pk == guest_id)
    if not (guest.is_guest and all(each.is_active for each in players)):
        return []
    if not accounts.pass_on_bans(guest, account, is_new):
        return []
    moved = merging.move_games(guest, account)
    races.merge(guest, account)
    ratings.merge(guest, account, moved.in_play)
    seeking.merge(guest, account)
    entries.merge(guest, account)
    social.merge(guest, account)
    push.merge(guest, account)
    practice.merge(guest, account)
    puzzles.merge(guest, account)
    moderation.merge(guest, account)
    races.drop_sockets(guest)
    names.show_afresh(account, open_races)
    events.access_changed(account.pk)
    accounts.retire(guest, is_needed=guest.seats.exists())
    NamesVersion.bump()
    if moved.concerned:
        both = [guest_id, account.pk]
        after_commit({summaries.rebuild: both, refunds.reconcile: [account.pk]}, wait=True)
        after_commit({summaries.rebuild: moved.concerned - {guest_id, account.pk}})
    return merging.later_attempts(moved)


@transaction.atomic
def apply_ban(ban: Ban) -> None:
    """A ban has been issued or lifted. Boards apply bans as they are read, and need no rebuild."""
    _, open_races = lock_all_of(ban.user_id)
    if ban.is_active:
        races.withdraw(ban.user_id, open_races, banned=True)
        deletion.resign_games(ban.user_id, only_timed=True)  # A friend may be waiting for the deal.
        social.ban(ban)
    events.access_changed(ban.user_id)
    if ban.for_cheating:
        after_commit({refunds.reconcile: [ban.user_id], puzzles.follow_bans: [ban.user_id]})


def close_account(account: User) -> None:
    """Delete an account. A nameless row stays, so that opponents keep their races."""
    with transaction.atomic():
        [account], open_races = lock_all_of(account.pk)
        if not account.is_active:
            return
        races.withdraw(account.pk, open_races)
        deletion.resign_games(account.pk)
        races.close(account)
        ratings.close(account)
        seeking.close(account)
        entries.close(account)
        social.close(account)
        push.close(account)
        puzzles.close(account)
        # Before the bans and reports go, by which its entries in the moderators' log are found.
        moderation.close(account)
        deletion.close_reports(account)
        accounts.close(account)
        NamesVersion.bump()
        races.publish(open_races)
        after_commit({summaries.rebuild: [account.pk]}, wait=True)
    if erasure.erase_batch(account.pk):
        background.queue(erasure.erase_closed_accounts)


def export(player: User, extension: str, separator: str) -> Iterator[bytes]:
    """In parts, which the server sends as they are made."""
    if extension == "csv":
        yield from games_export.as_csv(player, separator)
        return
    yield b'{"games":['
    yield from games_export.as_json_items(player)
    yield b"]"
    for feature in (accounts, races, ratings, social, entries, push, practice, puzzles, moderation):
        yield b"," + msgspec.json.encode(feature.export(player))[1:-1]
    yield b"}"


def purge_guests() -> None:
    """Remove the guests whom nobody will come back for."""
    kept = [each.keeps_guest() for each in (races, ratings, social, entries, practice, puzzles)]
    idle = purging.idle_guests().filter(*(~each for each in kept)).values_list("pk", flat=True)
    last = 0
    while ids := list(idle.filter(pk__gt=last)[: purging.GUESTS_PER_BATCH]):
        last = ids[-1]
        with transaction.atomic():
            take_turn()
            lock_players(*idle.filter(pk__in=ids), may_be_closed=True)
            # Asked again, in case one of them has just come back.
            purging.delete_guests(list(idle.filter(pk__in=ids)))
