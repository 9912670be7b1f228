from django.contrib.auth import hashers


class Argon2PasswordHasher(hashers.Argon2PasswordHasher):
    """Argon2id at OWASP's minimum. Django's 100 MiB and eight lanes would let log-ins slow play."""

    memory_cost, time_cost, parallelism = 19 * 1024, 2, 1
