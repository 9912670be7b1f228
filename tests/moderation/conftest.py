import pytest

from tests.factories import account, client_of
from tests.moderation.staff import moderator


@pytest.fixture
def mod(db):
    """A moderator's client."""
    return client_of(moderator())


@pytest.fixture
def ann(db):
    return account("Ann")
