"""An inbox as its player reads it."""

import datetime as dt
from dataclasses import dataclass
from typing import Annotated, Any, TypedDict

from django.db.models import OuterRef, Subquery
from django.db.models.functions import Coalesce
from msgspec import Meta

from accounts.models import User
from accounts.names import display_name
from games.models import Game
from games.review import challenges
from games.shapes import (
    Outcome,
    Status,
)
from social import mates
from social.inbox import invitations
from social.inbox.notices import MAX_NOTICES
from social.models import Member, Notice


class AnswerResult(TypedDict):
    """How an answer to a challenge went, for the one who answered."""

    outcome: Outcome | None
    status: Status
    cleared: int
    time_ms: int | None


class InboxItem(TypedDict):
    id: int
    kind: Annotated[str, Meta(examples=[*Notice.Kind.values])]
    url: str
    read: bool
    at: dt.datetime
    name: str | None
    club: str | None
    event: str | None
    state: str | None
    result: AnswerResult | None
    reason: str | None


@dataclass(frozen=True)
class Item:
    notice: Notice
    name: str | None
    """The sender's, or the nickname by which the reader knows them."""
    state: str | None
    """Of an invitation: see ``invitations.state_of``."""
    try_number: int | None
    """Of an answer."""
    knows_sender: bool
    """Whether they can invite each other. A block or a ban would have taken the notice away."""

    @property
    def path(self) -> str:
        notice = self.notice
        if notice.race:
            return f"/races/{notice.race.code}"
        if notice.event:
            return notice.event.path
        if notice.game:
            return f"/games/{notice.game.public_id}/review"
        if notice.kind == Notice.Kind.APPEAL_ANSWERED:
            return "/appeal"
        return notice.club.path if notice.club else "/inbox"

    @property
    def outcome(self) -> str | None:
        """Of an answer, for the one who answered."""
        return (self.notice.game and self.notice.game.result.ghost_outcome) or None

    def view(self, origin: str) -> InboxItem:
        notice = self.notice
        return {
            "id": notice.pk,
            "kind": notice.kind,
            "url": origin + self.path,
            "read": notice.read,
            "at": notice.at,
            "name": self.name,
            "club": notice.club.name if notice.club else None,
            "event": notice.event.name if notice.event else None,
            "state": self.state,
            "result": self._result(notice.game) if notice.game else None,
            "reason": notice.reason or None,
        }

    def _result(self, answer: Game) -> AnswerResult:
        return {
            "outcome": self.outcome,
            "status": answer.status,
            "cleared": answer.cleared,
            "time_ms": answer.time_ms,
        }


def of(player: User | None, most: int = MAX_NOTICES, **only: Any) -> list[Item]:
    """Newest first."""
    if player is None:
        return []
    there = Member.objects.filter(club=OuterRef("club"), user=OuterRef("sender"))
    elsewhere = mates.nicknames_known_to(OuterRef("user"), OuterRef("sender"))
    nickname = Coalesce(Subquery(there.values("nickname")), Subquery(elsewhere[:1]))
    tries = challenges.count_tries(OuterRef("sender"), OuterRef("game__deal"), OuterRef("game"))
    have_met = invitations.have_met(OuterRef("user"), OuterRef("sender"))
    rows = player.notices.annotate(nickname=nickname, tries=tries, have_met=have_met)
    rows = rows.select_related("sender", "club", "event", "race", "game__result")
    return [
        Item(
            notice,
            display_name(notice.sender.username, notice.nickname) if notice.sender else None,
            invitations.state_of(notice.race, notice.user_id) if notice.race else None,
            notice.tries,
            notice.have_met,
        )
        for notice in rows.filter(**only).order_by("-pk")[:most]
    ]
