from concurrent.futures import ThreadPoolExecutor

from django.contrib.auth import hashers

from core.hashers import MAX_AT_ONCE, PBKDF2PasswordHasher


def test_a_crowd_of_passwords_is_hashed_one_to_a_core(monkeypatch):
    pbkdf2, hashing, counts = hashers.pbkdf2, set(), []

    def counted(password, *args, **kwargs):
        hashing.add(password)
        counts.append(len(hashing))
        digest = pbkdf2(password, *args, **kwargs)
        hashing.remove(password)
        return digest

    monkeypatch.setattr(hashers, "pbkdf2", counted)
    hasher, passwords = PBKDF2PasswordHasher(), list(map(str, range(4 * MAX_AT_ONCE)))
    with ThreadPoolExecutor(len(passwords)) as threads:
        hashes = set(threads.map(lambda word: hasher.encode(word, "salt", 50_000), passwords))
    assert len(hashes) == len(passwords)
    assert max(counts) <= MAX_AT_ONCE
