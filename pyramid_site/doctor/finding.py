from typing import Literal, NamedTuple


class Finding(NamedTuple):
    state: Literal["ok", "note", "FAULT"]
    """A note is something left unset or unchecked, which a host may well intend."""
    text: str


def ok(text: str) -> Finding:
    return Finding("ok", text)


def note(text: str) -> Finding:
    return Finding("note", text)


def fault(text: str) -> Finding:
    return Finding("FAULT", text)


def cause_of(error: Exception) -> str:
    text = getattr(error, "strerror", None) or str(error) or type(error).__name__
    return " ".join(text.strip().splitlines()[0].split()).rstrip(".")[:160]
