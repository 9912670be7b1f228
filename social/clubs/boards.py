"""A club's boards: the site's own, among its members."""

from leaderboard import standings
from social.models import Member


def view(board: str, members: list[Member], viewer: Member) -> standings.View:
    entrants = {member.user_id: (member.name, member.path) for member in members}
    return standings.among(board, entrants, viewer.user)
