"""Django's password hasher is slow enough that a class logging in would drain the pool."""

import os
import threading
from typing import Any

from django.contrib.auth import hashers

from core.database import release_connection

# More at once would finish no sooner, and would starve the threads that hold connections.
MAX_AT_ONCE = os.cpu_count() or 1

_turns = threading.Semaphore(MAX_AT_ONCE)


class PBKDF2PasswordHasher(hashers.PBKDF2PasswordHasher):
    def encode(self, *args: Any, **kwargs: Any) -> str:
        release_connection()
        with _turns:
            return super().encode(*args, **kwargs)
