import pytest

from games.audit import audit_races
from social.clubs import memberships
from tests.factories import account


@pytest.fixture(autouse=True)
def _audited(scenario):
    yield
    assert [faults for _, faults in audit_races() if faults] == []


@pytest.fixture
def cyd(club):
    memberships.join(club, player := account("Cyd"), "")
    return player
