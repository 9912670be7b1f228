"""Clubs and inboxes, as a player reaches them."""

from social.clubs import memberships
from social.inbox import pushes
from tests.factories import client_of


def club_of(owner, name="Lunch club", **members):
    club = memberships.create(owner, name, "", "test")
    for nickname, player in members.items():
        memberships.join(club, player, nickname)
    return club


def post(player, path, **body):
    return client_of(player).post(f"/api/v1/{path}", body, content_type="application/json")


def inbox_of(player, *fields):
    items = client_of(player).get("/api/v1/inbox").json()["items"]
    return [tuple(item[field] for field in fields) for item in items] if fields else items


def told(player):
    """What the player's own socket would say now."""
    return pushes.inbox_message(player.pk)


def names_in(club):
    return [member.name for member in club.members.order_by("pk")]


def page_of_member(club, player):
    return club.members.get(user=player).path
