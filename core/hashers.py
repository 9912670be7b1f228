"""Django's password hasher is slow enough that a class logging in would drain the pool."""

from typing import Any

from django.contrib.auth import hashers

from core.database import release_connection


class PBKDF2PasswordHasher(hashers.PBKDF2PasswordHasher):
    def encode(self, *args: Any, **kwargs: Any) -> str:
        release_connection()
        return super().encode(*args, **kwargs)
