"""The fields and types of the JSON that a58d94a documents."""

from tests.promises.matching import ListOf

GAME = {
    **dict.fromkeys(["id", "url", "player", "kind", "rules", "status", "commitment"], str),
    **dict.fromkeys(["seed", "daily", "race", "challenge", "pace"], str | None),
    **dict.fromkeys(["started_at", "ends_at"], str),
    **dict.fromkeys(["time_ms", "attempt"], int | None),
    "winnable": bool,
    "cards": ListOf(str | None),
    "moves": list,
    "score": int,
}
PLAYER = {
    **dict.fromkeys(["you", "ready", "connected", "wants_rematch"], bool),
    "seat": int,
    "name": str,
    "cleared": int,
    "status": str | None,
    "time_ms": int | None,
}
RACE = {
    **dict.fromkeys(["code", "url", "rules", "commitment", "phase"], str),
    **dict.fromkeys(["starts_at", "ends_at", "reason", "rematch", "challenge"], str | None),
    "winner": int | None,
    "version": int,
    "to_clear": int,
    "series": [int, int],
    "players": ListOf(PLAYER),
}
ACK = {"type": "ack", "seq": int, "revealed": dict, "status": str, "score": int}
