"""What a player's own socket is told."""

from games.live.player import Push
from social.inbox import pushes
from social.matching import seeking

PUSHES = (
    Push(pushes.inbox_message, pushes.inbox_versions),
    Push(seeking.match_message, seeking.match_versions),
)
