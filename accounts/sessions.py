"""Django's database sessions, safe from any cookie."""

from django.contrib.sessions.backends import db


class SessionStore(db.SessionStore):
    def _validate_session_key(self, key: str | None) -> bool:
        # A cookie can hold anything, such as a NUL, which PostgreSQL would refuse to look up.
        return key is not None and len(key) >= 8 and key.isascii() and key.isalnum()
