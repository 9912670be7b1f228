import gc
import logging
import os
import socket
import sys
from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import Error, connection

from games.deals import solver_pool
from games.links import is_local_only
from pyramid_site.database import schema, schema_watch
from pyramid_site.monitoring import metrics
from pyramid_site.server import embedded, network, static_files

logger = logging.getLogger(__name__)

MAX_OPEN_FILES = 65536


class Command(BaseCommand):
    help = "Runs the site. Without REDIS_URL it also migrates, and runs Celery's worker and beat."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets in other devices.")
        parser.add_argument("--port", type=int, default=8000, help="0 takes any free port.")
        parser.error = lambda message: sys.exit(f"serve: {message}")  # type: ignore[method-assign]

    def handle(self, *, host: str, port: int, **_: Any) -> None:
        try:
            listener = network.listen(host, port)
        except ValueError as fault:
            raise CommandError(fault) from None
        greeting = _publish_addresses(host, listener)
        logging.captureWarnings(True)
        _raise_open_file_limit()
        if not settings.REDIS_URL:
            self._migrate()
        _refuse_if_newer(schema_watch.look())
        static_files.collect()
        if settings.METRICS_ADDRESS:
            _serve_metrics(*settings.METRICS_ADDRESS)

        _use_uvloop()
        # Imported once the static files are there for WhiteNoise to find.
        from pyramid_site import asgi
        from pyramid_site.server.daphne_server import Server

        def on_serving() -> None:
            self._say(greeting)
            if not settings.REDIS_URL:
                embedded.start_celery()
            _tune_interpreter()

        Server(listener, asgi.application, asgi.start, on_serving).run()
        # Tasks that are cut short run again at the next start, so their errors are only noise.
        logging.disable()
        solver_pool.stop()
        _refuse_if_newer(schema_watch.last_seen)

    def _say(self, line: str) -> None:
        if settings.LOG_FORMAT == "json":
            logger.info(line)
        else:
            self.stdout.write(line)
            self.stdout.flush()

    def _migrate(self) -> None:
        try:
            if not connection.introspection.table_names():
                setting = "DATABASE_URL" if os.environ.get("DATABASE_URL") else "PYRAMID_DATA_DIR"
                self._say(
                    f"Making a new database at {connection.settings_dict['NAME']}. "
                    f"If you have a site already, stop this one and check {setting}."
                )
            if schema.state(connection) == "unmigrated":
                quietly = {"interactive": False, "verbosity": 0, "skip_checks": True}
                call_command("migrate", say=self._say, **quietly)
        except Error as fault:
            cause = " ".join(str(fault).split())
            raise CommandError(f"The database is not usable: {cause}") from None


def _refuse_if_newer(state: schema.State | None) -> None:
    if state == "newer":
        raise CommandError(schema.newer_refusal())


def _publish_addresses(host: str, listener: socket.socket) -> str:
    """Add the served addresses to ALLOWED_HOSTS, pick one for invites, and give the greeting."""
    port = listener.getsockname()[1]
    hosts = network.reachable_hosts(host)
    here = f"http://{'127.0.0.1' if host in network.EVERYWHERE else hosts[0]}:{port}"
    if settings.SITE_URL:
        return f"Pyramid Solitaire is at {settings.SITE_URL}, served from {here}"
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, *hosts]
    shared = f"http://{hosts[0]}:{port}"
    if is_local_only(shared):
        return f"Pyramid Solitaire is at {here} (this computer only). Ctrl-C stops it."
    settings.INVITE_ORIGIN = shared
    also = f", and at {here} on this computer" if here != shared else ""
    return f"Pyramid Solitaire is at {shared} on your network{also}. Ctrl-C stops it."


def _raise_open_file_limit() -> None:
    with suppress(ImportError, ValueError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = MAX_OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, MAX_OPEN_FILES)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))


def _use_uvloop() -> None:
    """Daphne keeps a reactor that it finds installed. Windows has no uvloop."""
    if sys.platform != "win32":
        import uvloop
        from twisted.internet import asyncioreactor

        asyncioreactor.install(uvloop.new_event_loop())  # type: ignore[no-untyped-call]


def _tune_interpreter() -> None:
    # A move waits this long for the GIL each time that a page has it, and the default is 5 ms.
    sys.setswitchinterval(0.0005)
    # What is loaded by now stays for good, so the collector need never look at it again.
    gc.freeze()
    # A full collection stops every socket for a tenth of a second, so it is made rarer.
    gc.set_threshold(1000, 10, 50)


def _serve_metrics(host: str, port: int) -> None:
    try:
        metrics.serve(host, port)
    except OSError as fault:
        raise CommandError(f"PYRAMID_METRICS_ADDRESS is not usable: {fault.strerror}.") from None
