"""``PYTEST_SERVICES=1 pytest`` runs what touches the database on PostgreSQL and Redis instead."""

import gc
import threading
from contextlib import ExitStack
from pathlib import Path

import pytest
from django.conf import settings
from django.core.cache import caches
from django.db import connection, connections, transaction
from django.db.backends.signals import connection_created

from core import caching, limits
from moderation import figures
from tests.playing import scenario
from tests.servers import ROOT, Server, database_url, worker_on_call
from tests.services import PostgreSQL, Redis, running

__all__ = ["scenario"]

# These run once, in the default mode: they bring their own services, or do not depend on them.
RUN_ONCE = [Path(__file__).parent / name for name in ("browser", "cluster", "install")]
# These need more than Python, or start many processes. `make test` leaves them to `make test-all`.
SLOW = [*RUN_ONCE, Path(__file__).parent / "promises"]

_shared = []


def pytest_report_header():
    return "on PostgreSQL and Redis" if settings.SERVICE_PORTS else "on SQLite, with no Redis"


def pytest_ignore_collect(collection_path):
    return True if settings.SERVICE_PORTS and collection_path in RUN_ONCE else None


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        if any(item.path.is_relative_to(folder) for folder in SLOW):
            item.add_marker("slow")
    if settings.SERVICE_PORTS:
        config.hook.pytest_deselected(items=[item for item in items if not _runs_again(item)])
        items[:] = filter(_runs_again, items)


def pytest_collection_finish():
    # All that is loaded by now stays, so the collector need not go through it again and again.
    gc.freeze()
    gc.set_threshold(10_000)


def _runs_again(item):
    if any(item.path.is_relative_to(folder) for folder in RUN_ONCE):
        return False
    return _uses_database(item)


def _uses_database(item):
    fixtures = getattr(item, "fixturenames", ())
    return item.get_closest_marker("django_db") or {"db", "transactional_db"} & set(fixtures)


@pytest.fixture(scope="session")
def _redis():
    """Each test process has its own, since Redis's pub/sub ignores the database number."""
    if not settings.SERVICE_PORTS:
        yield None
        return
    with running(Redis, settings.SERVICE_PORTS["redis"]) as redis:
        yield redis


@pytest.fixture(scope="session")
def django_db_modify_db_settings(django_db_modify_db_settings):
    """pytest-django's hook for what must be there before the test database, and outlast it."""
    with ExitStack() as stack:
        if settings.SERVICE_PORTS:
            stack.enter_context(running(PostgreSQL, settings.SERVICE_PORTS["postgresql"]))
        yield


@pytest.fixture(scope="session")
def django_db_keepdb(django_db_keepdb):
    """A throwaway server takes its databases with it."""
    return django_db_keepdb or bool(settings.SERVICE_PORTS)


@pytest.fixture(autouse=True)
def _empty_caches(_redis):
    for cache in caches.all():
        cache.clear()  # On Redis this empties the database, rate limits included.
    caching.clear()
    figures.forget()
    limits.local_counters.storage.reset()


@pytest.fixture(autouse=True)
def _commits(monkeypatch):
    """In a test that is rolled back, leaving the site's own outermost transaction is its commit."""
    leave = transaction.Atomic.__exit__

    def leave_and_commit(atomic, *fault):
        leave(atomic, *fault)
        blocks = connection.atomic_blocks
        if blocks and all(each._from_testcase for each in blocks) and not connection.needs_rollback:
            hooks, connection.run_on_commit = connection.run_on_commit, []
            for _, hook, _ in hooks:
                hook()

    monkeypatch.setattr(transaction.Atomic, "__exit__", leave_and_commit)


@pytest.fixture
def _task_connections(transactional_db):
    """Django opens a connection for each async test's task, and would leave it open."""
    opened = []

    def note(connection, **_):
        if threading.current_thread() is threading.main_thread():
            opened.append(connection)

    connection_created.connect(note)
    yield
    connection_created.disconnect(note)
    for each in set(opened) - set(connections.all()):
        each.close()


@pytest.fixture
def start_server(_task_connections, tmp_path, _redis):
    """Starts real servers on the test's own database. Keywords are added to the environment."""
    shared, servers = _server_env(), []

    def start(arguments=(), **env):
        servers.append(Server(tmp_path, shared | env, arguments=arguments))
        return servers[-1].start()

    with ExitStack() as stack:
        if _redis:
            stack.enter_context(worker_on_call(_redis, tmp_path, shared))
        yield start
    for server in servers:
        server.kill()
        print(server.log)  # Shown only if the test fails.


@pytest.fixture
def server(start_server):
    return start_server()


@pytest.fixture
def shared_server(_task_connections, tmp_path_factory):
    """One that the next test gets too, unless this one has stopped it."""
    if not (_shared and _shared[-1].is_running):
        _shared.append(Server(tmp_path_factory.mktemp("server"), _server_env()).start())
    _shared[-1].log_path.write_text("")
    yield _shared[-1]
    print(_shared[-1].log)


@pytest.fixture(autouse=True)
def _unshare(request):
    """Its heartbeat would sweep the rows of a test that did not ask for it."""
    if "shared_server" not in request.fixturenames and _uses_database(request.node):
        pytest_sessionfinish()


def pytest_sessionfinish():
    while _shared:
        _shared.pop().kill()


def _server_env():
    return {
        "DATABASE_URL": database_url(),
        "DJANGO_SETTINGS_MODULE": "tests.server_settings",
        "PYTHONPATH": str(ROOT),
    }
