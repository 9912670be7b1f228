"""What a player's own socket says of their inbox."""

from collections import defaultdict
from datetime import timedelta
from functools import partial
from typing import Any

from django.db.models.functions import Coalesce
from django.utils import timezone

from accounts.names import display_name
from core import sql
from games.models import Race
from games.play.finish import MILLISECOND
from games.races.state import LOBBY_LIMIT
from social.inbox import invitations
from social.models import Notice

# After this an invitation waits in the inbox, and no longer asks for an answer on every page.
RINGS_FOR = timedelta(minutes=10)

# Plain SQL, since every own socket asks.
_UNREAD = 'SELECT count(*) FROM social_notice WHERE user_id = %s AND NOT "read"'
# Whatever the message says of a notice, to either of its players, shows in one of these sums.
_VERSIONS = """SELECT notice.{own}, count(*), max(notice.id), count(nullif(notice.declined, FALSE)),
        count(nullif(race.closed, '')), {more}
    FROM social_notice notice LEFT JOIN games_race race ON race.id = notice.race_id
    WHERE notice.{own} IN {ids} AND {which} GROUP BY notice.{own}"""
# Each fresh invitation, with the name by which this player knows the other.
_INVITATIONS = """
    SELECT notice.id, notice."at", notice.declined, notice.race_id, club.name, {is_away},
        other.username,
        (SELECT nullif(theirs.nickname, '') FROM social_member theirs
            JOIN social_member own ON own.club_id = theirs.club_id AND own.user_id = notice.{own}
            WHERE theirs.user_id = other.id
                AND (theirs.club_id = club.id OR club.id IS NULL AND theirs.nickname <> '')
            ORDER BY theirs.id LIMIT 1)
    FROM social_notice notice
    JOIN accounts_user other ON other.id = notice.{other}
    LEFT JOIN social_club club ON club.id = notice.club_id
    WHERE notice.{own} = %s AND notice.race_id IS NOT NULL AND notice."at" > %s AND {which}
    ORDER BY notice.id DESC LIMIT {most}"""
# Of the one who is invited. A private profile keeps that from all but club mates.
_IS_AWAY = """NOT EXISTS (SELECT 1 FROM games_presence WHERE user_id = notice.user_id)
    AND (NOT (SELECT is_private FROM accounts_user WHERE id = notice.user_id) OR EXISTS (
        SELECT 1 FROM social_member theirs JOIN social_member own USING (club_id)
        WHERE theirs.user_id = notice.user_id AND own.user_id = notice.sender_id))"""
_RECEIVED = _INVITATIONS.format(
    own="user_id", other="sender_id", is_away="FALSE", which='NOT notice."read"', most=5
)
_SENT = _INVITATIONS.format(
    own="sender_id", other="user_id", is_away=_IS_AWAY, which="TRUE", most=1
)
# Whether someone is in a lobby that the player has a seat in, and is not at.
_WAITING = """SELECT 1 FROM games_seat own JOIN games_seat other ON other.race_id = own.race_id
    WHERE own.race_id = %s AND own.user_id = %s AND other.id <> own.id AND other.away_since IS NULL
        AND NOT EXISTS (
            SELECT 1 FROM games_presence WHERE race_id = own.race_id AND user_id = own.user_id)
    LIMIT 1"""


def inbox_message(user_id: int) -> dict[str, Any]:
    [(unread,)], since = sql.run(_UNREAD, user_id), timezone.now() - RINGS_FOR
    message = {"type": "inbox", "unread": unread}
    for notice_id, at, _declined, race_id, club, _here, *called in sql.run(
        _RECEIVED, user_id, since
    ):
        if (race := _race(race_id)) and invitations.state_of(race, user_id) == "open":
            about = {
                "id": notice_id,
                "race": race.code,
                "name": display_name(*called),
                "club": club,
            }
            message["invitation"] = about | {"ms_left": (at - since) // MILLISECOND}
            break
    if unread and (starting := _starting(user_id)):
        message["event"] = starting
    lobbies_since = timezone.now() - LOBBY_LIMIT
    for _id, _at, declined, race_id, club, is_away, *called in sql.run(
        _SENT, user_id, lobbies_since
    ):
        if race := _race(race_id):
            # A club's room waits on nobody in particular.
            name = None if club else display_name(*called)
            message["sent"] = {
                **{"race": race.code, "club": club, "name": name},
                "declined": bool(declined and not club),
                "away": bool(is_away and not club),
                "waiting": race.phase == "lobby" and bool(sql.run(_WAITING, race_id, user_id)),
            }
    return message


def _starting(user_id: int) -> dict[str, Any] | None:
    """An event of the player's whose lobby is open."""
    unread = Notice.objects.filter(user=user_id, kind=Notice.Kind.EVENT_STARTING, read=False)
    room = Coalesce("event__race__first_round__code", "event__race__code")
    fields = ("pk", "event__name", room, "event__starts_at")
    for notice_id, name, race, starts_at in unread.order_by("-pk").values_list(*fields)[:1]:
        ms_left = (starts_at + RINGS_FOR - timezone.now()) // MILLISECOND
        return {"id": notice_id, "name": name, "race": race, "ms_left": max(0, ms_left)}
    return None


def inbox_versions(user_ids: list[int]) -> dict[int, object]:
    since, versions = sql.time(timezone.now() - LOBBY_LIMIT), defaultdict(list)
    query = partial(_VERSIONS.format, ids=sql.marks(user_ids))
    received = sql.run(query(own="user_id", which='NOT notice."read"', more=0), *user_ids)
    # A lobby's revision rises as players come and go.
    lobbies = f"""sum(CASE WHEN race.starts_at IS NULL THEN race.revision END),
        count(CASE WHEN notice.club_id IS NULL AND {_IS_AWAY} THEN 1 END)"""
    sent = sql.run(query(own="sender_id", which='notice."at" > %s', more=lobbies), *user_ids, since)
    for user_id, *sums in received + sent:
        versions[user_id].append(sums)
    return dict(versions)


def _race(race_id: int) -> Race | None:
    return next(iter(sql.select(Race, id=[race_id])), None)
