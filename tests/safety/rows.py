"""A row of the table of routes."""

from typing import NamedTuple

ROLES = ("stranger", "guest", "other player", "banned player", "moderator", "owner")


class Row(NamedTuple):
    method: str
    url: str
    statuses: tuple[int, ...]
    """In the order of ``ROLES``."""
    body: dict | None = None


def everyone(status):
    return (status,) * len(ROLES)


def unless_banned(status):
    return (status, status, status, 403, status, status)


def accounts_get(status, others=302):
    return (others, others, status, status, status, status)


def get(url, statuses=everyone(200)):  # noqa: B008
    return Row("GET", url, statuses)


def post(url, statuses, **body):
    return Row("POST", url, statuses, body)


OWNER = (403, 403, 403, 403, 403, 200)
VISITORS = accounts_get(302, others=200)
