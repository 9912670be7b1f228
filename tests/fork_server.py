"""A Python that has imported the project's libraries, and forks for each program asked of it.

Importing them is most of what a server costs to start. No module of the project is loaded here,
and no setting is read, so each fork is as new as a process started from the shell.

``multiprocessing``'s fork server will not do: its children skip Python's usual exit, and leave
their semaphores to the tests' own process.
"""

import gc
import json
import os
import runpy
import sys
from importlib import import_module

# None of these may start a thread, open an event loop or choose Twisted's reactor.
LIBRARIES = """
    autobahn.twisted.websocket
    celery.app.amqp celery.app.log celery.app.trace celery.apps.worker celery.beat
    celery.bin.celery celery.concurrency.thread celery.worker.components celery.worker.consumer
    daphne.http_protocol daphne.ws_protocol
    django.contrib.admin django.contrib.staticfiles.finders django.core.handlers.asgi
    django.core.mail django.core.management django.db.backends.sqlite3.base
    django.db.migrations.autodetector django.db.migrations.executor django.template.defaulttags
    django.test django.views.generic django.views.i18n django_stubs_ext
    environ filelock kombu.transport.memory kombu.transport.redis limits platformdirs
    prometheus_client psycopg psycopg_pool redis.asyncio
    twisted.internet.asyncioreactor twisted.internet.endpoints twisted.web.server
"""


def serve():
    """Answers a line with a line until its input ends. A fork returns with what it is to run."""
    for line in sys.stdin:
        asked = json.loads(line)
        if "poll" in asked:
            ended, status = os.waitpid(asked["poll"], os.WNOHANG)
            answer = os.waitstatus_to_exitcode(status) if ended else None
        elif not (answer := os.fork()):
            return asked
        print(json.dumps(answer), flush=True)
    os._exit(0)


def become(arguments, folder, env, stdout, stderr):
    """Do as ``python *arguments`` would."""
    for number, (path, mode) in enumerate([(os.devnull, "r"), (stdout, "a"), (stderr, "a")]):
        with open(path, mode) as file:  # noqa: PTH123
            os.dup2(file.fileno(), number)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    sys.path[:0] = filter(None, env.get("PYTHONPATH", "").split(os.pathsep))
    if arguments[0] == "-m":
        sys.argv = arguments[1:]
        sys.path.insert(0, folder)
        runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
    else:
        sys.argv = arguments
        sys.path.insert(0, os.path.dirname(sys.argv[0]))  # noqa: PTH120
        runpy.run_path(sys.argv[0], run_name="__main__")


if __name__ == "__main__":
    for name in LIBRARIES.split():
        import_module(name)
    assert "twisted.internet.reactor" not in sys.modules
    gc.freeze()
    become(**serve())
