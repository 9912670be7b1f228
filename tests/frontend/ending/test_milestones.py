import re

from accounts.players import create_guest
from tests.factories import account, client_of, issue_ban
from tests.markup import flat
from tests.playing import log_in_and_claim, set_voided


def reached(client, path="/players/Ada"):
    return re.findall(r'<li class="reached">.*?</span><span>(.*?)</span>', client.get(path).text)


def test_profile_follows_wins_voids_merges_and_bans(scenario, client):
    ada, guest = account("Ada"), create_guest()
    quick = scenario.solo(ada, 100)
    assert reached(client) == ["First win", "Under two minutes, first try"]
    set_voided(quick, True)
    assert reached(client) == []

    scenario.race(guest, account("Ben"), 200)
    for rules in ("golf", "tri-peaks"):
        scenario.solo(guest, 200, rules=rules)
    log_in_and_claim(client_of(guest), "Ada")
    assert reached(client) == ["First win", "First race won", "Wins under three sets of rules"]
    issue_ban(user=ada, reason="Spam")
    assert reached(client) == []


def test_only_their_player_sees_the_milestones_to_come(scenario, client):
    ada = account("Ada")
    scenario.solo(ada)
    assert "10 wins <small>1 of 10" in flat(client_of(ada).get("/stats").text)
    assert "100 wins <small>" not in flat(client_of(ada).get("/stats").text)
    assert "10 wins <small>" not in flat(client.get("/players/Ada").text)
