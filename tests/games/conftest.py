import pytest

from games.review import tasks
from tests.factories import account


@pytest.fixture
def ada(db):
    return account("Ada")


@pytest.fixture
def ben(db):
    return account("Ben")


@pytest.fixture
def queued(monkeypatch):
    """The games whose reviews were handed to Celery. No worker takes them."""
    ids = []
    monkeypatch.setattr(tasks.compute_review, "apply_async", lambda args, **_: ids.extend(args))
    return ids


@pytest.fixture
def review_of(client, queued):
    def fetch(game):
        path = f"/api/v1/games/{game.public_id}/review"
        assert client.get(path).status_code == 202
        tasks.compute_review(queued.pop())
        response = client.get(path)
        assert response.status_code == 200
        return response.json()

    return fetch
