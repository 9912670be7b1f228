"""What d6461f5 stored opens whole, and its sessions, rooms, clubs and games in play go on.

``released_site.py`` says what the data holds.
"""

import asyncio

import pytest

from tests.promises.matching import assert_matches
from tests.promises.released_site import facts_of
from tests.promises.upgrading import (
    DATABASES,
    audit,
    compare_answers,
    finish_games_alone,
    migrate_and_keep_every_row,
    stored_site,
    win,
)

FACTS = facts_of("d6461f5")


@pytest.mark.parametrize("database", DATABASES)
async def test_a_released_site_survives_the_upgrade(tmp_path, database):
    with stored_site(tmp_path, "d6461f5", database) as site:
        migrate_and_keep_every_row(site)
        check_words_of_leavers(site)
        with site.serving():
            # They include `/api/v1/me` for every session, so everyone is still logged in.
            answers = without_private_runner(site.answers())
            await compare_answers(site, await as_far_as_the_computer_has_got(site, answers))
            await open_pages(site)
            await asyncio.gather(
                finish_games_alone(site),
                finish_duel(site, FACTS["race"]),
                finish_rated_duel(site),
                finish_round_and_start_the_next(site),
                solve_open_puzzle(site),
                accept_invitations(site),
            )
            await check_recordings(site)
            await log_in(site)
        audit(site)


def check_words_of_leavers(site):
    with site.connect() as database:
        reports = database.execute("SELECT seen, details FROM games_report").fetchall()
        log = database.execute(
            "SELECT object_repr, change_message FROM django_admin_log"
        ).fetchall()
    # A moderator's reason for an act on somebody else is not searched.
    named = [row[0] for row in reports + log if "Gone Trader" in str(row)]
    assert sorted(named) == ["Club Card Club", "Trader"]
    assert not [row for row in reports + log if "Gone Reporter" in str(row)]
    assert {("Nickname: Rude Nick in The Family", ""), ("", "That name is rude.")} <= {*reports}
    assert sum("rated races with {opponent} in 7 days" in details for _, details in reports) == 5


def without_private_runner(answers):
    """The release named a runner who had gone private, and led to their game."""
    game = f"/api/v1/games/{FACTS['recordings']['private']['id']}"
    withheld = {
        game: {"challenge": None},
        f"{game}/ghost": {"name": None, "points": [[0, 0]], "status": "playing", "time_ms": None},
    }
    for each in answers:
        if each["path"] in withheld:
            each["answer"] |= withheld[each["path"]]
    return answers


async def as_far_as_the_computer_has_got(site, answers):
    """The release told an open game the computer's whole run. What has passed must be the same."""
    for each in answers:
        released = each["answer"]
        if each["path"].endswith("/ghost") and released["pace"] and not released["outcome"]:
            points = (await site.player(each["player"]).get(each["path"])).json()["points"]
            assert points[1:]
            assert points == released.pop("points")[: len(points)]
            del released["status"], released["time_ms"]
    return answers


async def check_recordings(site):
    """The two that were open have been won by now, and rate nobody."""
    for which, runner in {"open": "Open Runner", "open_private": None}.items():
        game = FACTS["recordings"][which]
        player, path = site.player(game["player"]), f"/api/v1/games/{game['id']}"
        assert_matches((await player.get(f"{path}/ghost")).json(), {"name": runner, "outcome": str})
        assert (await player.get(path)).json()["challenge"] == (runner and game["source"])
        assert (await player.get(f"{path}/rating")).json()["change"] is None


async def open_pages(site):
    pages = {
        ("regular", f"/clubs/{FACTS['club']}"): "Little One",
        ("regular", f"/games/{FACTS['recordings']['won']['id']}/review"): "Open Runner",
        ("regular", f"/games/{FACTS['recordings']['private']['id']}"): "Against a recording, rated",
        ("regular", "/stats"): "Соперник 2",
        ("trader", "/inbox"): "Card Club",
        ("rival", "/blocked"): "Too Fast",
        ("moderator", "/admin/games/report/"): "Trader",
        (None, "/leaderboard/ratings"): "Regular",
        (None, "/terms"): "Be kind to each other.",
    }
    for (player, path), words in pages.items():
        response = await site.player(player).get(path, follow_redirects=True)
        assert (response.status_code, words in response.text) == (200, True), path
    assert (await site.player().get("/players/Shy Runner")).status_code == 403
    assert (await site.player("banned").post("/api/v1/games", {})).json()["code"] == "banned"


async def finish_duel(site, race):
    sockets = [await site.player(name).race_socket(race) for name in race["players"]]
    await win(sockets[0], race["rest"])
    result = await sockets[0].race_where(lambda race: race["reason"])
    assert result["reason"] == "cleared"
    assert result["players"][result["winner"]]["you"]
    await asyncio.gather(*(socket.close() for socket in sockets))


async def finish_rated_duel(site):
    async def rating():
        return (await site.player("rival").get("/api/v1/me")).json()["rating"]

    before = await rating()
    await finish_duel(site, FACTS["rated_race"])
    after = await rating()
    assert (after["races"], after["value"] < before["value"]) == (before["races"] + 1, True)


async def finish_round_and_start_the_next(site):
    room = FACTS["room"]
    sockets = pupil, host, _ = [
        await site.player(name).race_socket(room) for name in room["players"]
    ]
    await win(pupil, room["rest"])
    await host.race_where(lambda race: race["reason"] and race["host"] == 0)
    await host.send("rematch")
    code = (await host.race_where(lambda race: race["rematch"]))["rematch"]
    third = (await site.player("pupil").get(f"/api/v1/races/{code}")).json()
    assert_matches(third, {"room": {"code": room["first_round"], "round": 3}})
    [own] = [each for each in third["players"] if each["you"]]
    assert (own["nickname"], third["series"][own["seat"]]) == ("Sam", 2)
    refusal = await site.player("removed pupil").post(f"/api/v1/races/{code}/join")
    assert refusal.json()["code"] == "removed"
    await asyncio.gather(*(socket.close() for socket in sockets))


async def solve_open_puzzle(site):
    puzzle = FACTS["open_puzzle"]
    player = site.player(puzzle["player"])
    assert (await player.post("/api/v1/puzzles", {})).json()["id"] == puzzle["id"]
    moves = {"moves": puzzle["line"].split()}
    verdict = (await player.post(f"/api/v1/puzzles/{puzzle['id']}/moves", moves)).json()
    assert_matches(verdict, {"status": "solved", "player": {"rating": {"puzzles": 2}}})


async def accept_invitations(site):
    invitation = FACTS["invitation"]
    for name, code in {invitation["to"]: invitation["code"], "rival": FACTS["club_room"]}.items():
        player = site.player(name)
        [item] = (await player.get("/api/v1/inbox")).json()["items"]
        assert (await player.post(f"/api/v1/inbox/{item['id']}/accept")).json()["code"] == code


async def log_in(site):
    for typed, name in {"Regular": "Regular", "Gone Trader": None}.items():
        player = site.player()
        await player.post("/accounts/login/", data={"login": typed, "password": FACTS["password"]})
        assert (await player.get("/api/v1/me")).json()["name"] == name
