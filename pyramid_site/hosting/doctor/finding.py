import re
from smtplib import SMTPResponseException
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
    if isinstance(error, SMTPResponseException) and isinstance(error.smtp_error, bytes):
        text = f"{error.smtp_code} {error.smtp_error.decode(errors='replace')}"
    # OpenSSL's names and Python's line numbers mean nothing to a host.
    text = re.sub(r"\[SSL.*?] | ?\(?_ssl\.c:\d+[):]", "", text)
    return " ".join(text.strip().splitlines()[0].split()).rstrip(".")[:160]
