import re
import subprocess
import sys
from pathlib import Path

import pytest
import schemathesis

from games.deals import daily
from tests.clients import Player
from tests.factories import account, open_lobby, session_key_of, win
from tests.moderation.staff import daily_game, solo_game
from tests.processes import TIMEOUT_SECONDS, Process
from tests.safety.routes import all_routes
from tests.servers import ROOT
from tests.social.company import club_of

CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_schema_conformance,unsupported_method"
)


def test_document_is_valid_and_has_every_route(client):
    document = client.get("/api/v1/openapi.json").json()
    schemathesis.openapi.from_dict(document).validate()
    routes = {re.sub("<.*?>", "{}", f"/{each}") for each in all_routes() if each.startswith("api/")}
    assert {re.sub("{.*?}", "{}", path) for path in document["paths"]} == routes
    operations = [each for path in document["paths"].values() for each in path.values()]
    assert all(each["summary"] for each in operations)
    assert len({each["operationId"] for each in operations}) == len(operations)
    answers = document["paths"]["/api/v1/games"]["post"]["responses"]
    assert list(answers) == ["201", "200", "429", "4XX", "503"]
    assert "Retry-After" in answers["429"]["headers"]
    seats = document["components"]["schemas"]["NewRace"]["properties"]["seats"]
    assert (document["openapi"], seats["minimum"], seats["maximum"]) == ("3.1.0", 2, 40)


@pytest.mark.slow
def test_schemathesis_finds_no_fault(start_server, tmp_path):
    """Routes are given real ids, since a guessed one would only ever be not found."""
    server, ann = start_server(PYRAMID_RATE_LIMITS="off"), account("Ann")
    win(daily_game(ann))
    race, club = open_lobby(account("Bob")), club_of(ann, "Club")
    known = {"public_id": win(solo_game(ann)).public_id, "name": "Ann", "date": str(daily.today())}
    config = ["[parameters]", *(f'"path.{name}" = "{value}"' for name, value in known.items())]
    for kind, code in (("races", race.code), ("clubs", club.code)):
        config += ["[[operations]]", f'include-path-regex = "/{kind}/"']
        config += [f'parameters = {{ "path.code" = "{code}" }}']
    (tmp_path / "schemathesis.toml").write_text("\n".join(config))
    token = "a" * 32
    command = [
        *(Path(sys.executable).with_name("schemathesis"), "run"),
        *(f"{server.url}/api/v1/openapi.json", "--seed=1", "--max-examples=5", "--no-color"),
        *("--phases=examples,fuzzing", f"--checks={CHECKS}", "--generation-database=none"),
        f"--header=Cookie: sessionid={session_key_of(ann)}; csrftoken={token}",
        f"--header=X-CSRFToken: {token}",
    ]
    done = subprocess.run(
        command, cwd=tmp_path, capture_output=True, text=True, timeout=4 * TIMEOUT_SECONDS
    )
    assert done.returncode == 0, done.stdout + done.stderr
    print(done.stdout)
    assert ann.games.count() > 2, "It never got as far as starting a game."


async def test_example_client_of_the_protocol_guide_wins_a_race(server, tmp_path):
    [source] = re.findall(
        "(?s)```python\n(.*?)```", (ROOT / "docs/programmers/protocol.md").read_text()
    )
    (tmp_path / "race.py").write_text(source)
    client = Process(tmp_path, [sys.executable, "race.py", server.url], {"PYTHONPATH": str(ROOT)})
    client.is_ready = lambda: "/races/" in client.log
    code = client.start().log.split()[-1].rpartition("/")[2]
    try:
        rival = Player(server.url)
        await rival.post(f"/api/v1/races/{code}/join")
        socket = await rival.connect(f"/ws/v1/races/{code}")
        await socket.send("ready")
        while (race := (await socket.next("race"))["race"])["winner"] is None:
            pass
        assert (race["winner"], race["reason"]) == (0, "cleared")
        assert client.process.wait(TIMEOUT_SECONDS) == 0
        assert client.log.splitlines()[-1].startswith("Cleared in ")
    finally:
        client.kill()
