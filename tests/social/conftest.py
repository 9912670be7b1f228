import pytest

from social import audit
from tests.factories import account
from tests.social.company import club_of


@pytest.fixture
def ann(db):
    return account("Ann")


@pytest.fixture
def bob(db):
    return account("Bob")


@pytest.fixture
def club(ann, bob):
    """Ann's, with Bob as Bobby. Whatever a test does to it, the audit finds nothing wrong."""
    yield club_of(ann, Bobby=bob)
    assert list(audit.findings()) == []
