"""The commands, flags, settings and entry points of a58d94a, each run as its own process."""

import json
import sys

import pytest

from games.engine import shuffle
from tests.promises.matching import ListOf, assert_matches
from tests.promises.released_site import PYRAMID, ReleasedSite, run

SEED = "0" * 63 + "1"
COMMITMENT = "c386d8e8d07342f2e39e189c8e6c57bb205bb373fe4e3a6f69404a8bb767b417"
DECK = " ".join(map(str, shuffle(SEED)))

ENTRY_POINTS = """
from celery.app.utils import find_app
from pyramid_site.asgi import application

assert callable(application)
app = find_app("pyramid_site")
app.loader.import_default_modules()
assert app.conf.beat_schedule.keys() <= app.tasks.keys()
"""


@pytest.fixture
def pyramid(tmp_path):
    def call(*arguments, text="", **env):
        own = {"PYRAMID_DATA_DIR": str(tmp_path), "DJANGO_SETTINGS_MODULE": None}
        return run([*PYRAMID, *arguments], tmp_path, own | env, text)

    return call


def output_of(done):
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_verify(pyramid):
    done = pyramid("verify", SEED, "--commitment", COMMITMENT, "--rules", "one-pass,overlap")
    assert output_of(done) == DECK + "\n"


def test_solve_reads_a_file_and_prints_json(pyramid, tmp_path):
    (tmp_path / "decks").write_text(DECK)
    done = pyramid("solve", "decks", "--rules", "classic", "--shortest", "--jobs", "1", "--json")
    released = {"verdict": "winnable", "moves": [str] * 59, "shortest": True}
    assert_matches(json.loads(output_of(done)), released)


def test_solve_reads_standard_input(pyramid):
    lines = output_of(pyramid("solve", "--json", text=f"{DECK}\n{DECK}\n")).splitlines()
    released = {"verdict": "winnable", "moves": ListOf(str), "shortest": bool}
    assert_matches([json.loads(line) for line in lines], [released] * 2)


def test_winrate(pyramid):
    flags = "--rules classic --deals 1000 --strategy perfect --seed 1 --jobs 1 --json"
    counts = {"deals": 1000, "won": 666, "unknown": 0, "buried": 111, "seed": 1}
    shares = {"rate": 0.666, "low": float, "high": float}
    assert_matches(json.loads(output_of(pyramid("winrate", *flags.split()))), counts | shares)


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["verify", SEED, "--commitment", "0" * 64], 1),
        (["solve", "no-such-file"], 1),
        (["winrate", "--deals", "none"], 2),
    ],
)
def test_a_fault_gets_its_exit_status_and_one_line(pyramid, arguments, status):
    done = pyramid(*arguments)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (status, "", 1)


def test_the_operators_commands_are_there(pyramid):
    names = {"audit", "backup", "check", "createsuperuser", "import_sqlite", "migrate", "serve"}
    assert names <= set(output_of(pyramid("help", "--commands")).split())


def test_serve_takes_a_host_and_a_port(pyramid):
    assert {"--host", "--port"} <= set(output_of(pyramid("serve", "--help")).split())


def test_a_backup_is_a_data_folder(tmp_path):
    output_of(ReleasedSite(tmp_path).pyramid("backup", "copy"))
    assert {"pyramid.sqlite3", "secret-key"} <= {each.name for each in tmp_path.glob("copy/*")}


def test_the_released_settings_are_accepted(pyramid):
    """``check`` connects to none of these."""
    done = pyramid(
        *("check", "--deploy", "--fail-level", "WARNING"),
        REDIS_URL="redis://127.0.0.1:6379/0",
        SECRET_KEY=COMMITMENT,
        PYRAMID_SITE_URL="https://pyramid.example",
        PYRAMID_TRUSTED_PROXIES="1",
        EMAIL_URL="smtp+tls://user:password@127.0.0.1:587",
        PYRAMID_RATE_LIMITS="off",
        PYRAMID_LOG_FORMAT="json",
        PYRAMID_METRICS_ADDRESS="127.0.0.1:9464",
    )
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(
    "name",
    [
        *("DATABASE_URL", "REDIS_URL", "EMAIL_URL", "PYRAMID_SITE_URL", "PYRAMID_TRUSTED_PROXIES"),
        *("PYRAMID_RATE_LIMITS", "PYRAMID_LOG_FORMAT", "PYRAMID_METRICS_ADDRESS"),
    ],
)
def test_each_setting_is_read_and_a_bad_value_is_named(pyramid, name):
    done = pyramid("check", **{name: "nonsense"})
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    assert name in line


def test_the_asgi_and_celery_entry_points(tmp_path):
    env = {"PYRAMID_DATA_DIR": str(tmp_path), "DJANGO_SETTINGS_MODULE": None}
    done = run([sys.executable, "-c", ENTRY_POINTS], tmp_path, env)
    assert done.returncode == 0, done.stderr
