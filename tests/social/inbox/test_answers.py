"""A challenge's answers, and private profiles."""

from games.models import Game
from games.review import challenges
from tests.factories import account, client_of, issue_ban
from tests.playing import THURSDAY, set_voided
from tests.social.company import inbox_of


def test_challenger_sees_all_ranked_and_each_answerer_only_their_place(scenario, ann, bob, client):
    def answer(player, seconds=1, won=True):
        game = challenges.start_challenge(player, source.public_id, "test")
        return scenario.end(game, seconds, won)

    def ranking():
        return [(each.place, each.user.username) for each in challenges.ranked_answers(source)]

    source, path = (game := scenario.solo(ann, 60)), f"/challenge/{game.public_id}"
    cyd, dee, eve = map(account, ("Cyd", "Dee", "Eve"))
    first = answer(bob, 90)
    best = answer(cyd, 30)
    for player in (dee, eve):
        answer(player, won=False)
    retry = answer(bob, 10)
    answer(ann)
    challenges.start_challenge(account("Fay"), source.public_id, "test")
    assert ranking() == [(1, "Cyd"), (2, "Bob"), (3, "Dee"), (3, "Eve")]
    for page in (path, f"/games/{source.public_id}/review"):
        text = client_of(ann).get(page).text
        assert text.index("Cyd") < text.index("Bob") < text.index("Dee") < text.index("Try 2")

    own = client_of(bob).get(path).text
    assert "You are 2nd of 4 who answered" in own
    assert "You are 3rd of 4" in client_of(eve).get(path).text
    assert [name for name in ("Cyd", "Dee") if name in own + client.get(path).text] == []

    asked = [(bob, first), (bob, retry), (cyd, first)]
    ghosts = [client_of(who).get(f"/api/v1/games/{game.public_id}/ghost") for who, game in asked]
    assert [ghost.json()["place"] for ghost in ghosts] == [{"number": 2, "of": 4}, None, None]

    items = inbox_of(ann)
    assert [(each["name"], each["result"]["outcome"]) for each in items] == [
        *[("Bob", "won"), ("Eve", "lost"), ("Dee", "lost"), ("Cyd", "won")]
    ]
    assert {each["kind"] for each in items} == {"challenge_answered"}
    assert items[0]["url"] == f"http://testserver/games/{retry.public_id}/review"
    assert client_of(ann).get("/inbox").text.count("Try 2") == 1

    set_voided(best, True)
    issue_ban(user=dee, reason="Bot")
    Game.objects.filter(user=eve).update(mode="recording")
    assert ranking() == [(1, "Bob")]


def test_private_profile_keeps_its_place_on_boards_but_nothing_leads_to_it(scenario, ann, bob):
    scenario.race(ann, bob)
    game, own, other = scenario.daily(ann), client_of(ann), client_of(bob)
    pages = ("/daily", "/leaderboard/week", "/leaderboard/fastest", "/players/Bob")
    assert all("/players/Ann" in other.get(page).text for page in pages)

    own.post("/accounts/privacy/", {"profile": "private"})
    for page in pages:
        text = other.get(page).text
        assert ("Ann" in text, "/players/Ann" in text) == (True, False)
        assert game.public_id not in text
    refused = other.get("/players/ann")
    assert (refused.status_code, "keeps their profile private" in refused.text) == (403, True)
    assert own.get("/players/Ann").status_code == 200
    assert other.get(f"/api/v1/daily/{THURSDAY}").json()["standings"][0]["name"] == "Ann"

    own.post("/accounts/privacy/", {"profile": "public"})
    assert other.get("/players/Ann").status_code == 200
