import pytest

from tests.factories import account


@pytest.fixture
def ann(scenario):
    return account("Ann")


@pytest.fixture
def bob(scenario):
    return account("Bob")
