import pytest
from django.test import Client

from accounts.players import create_guest
from games.models import Presence, Race
from social.clubs import memberships
from social.models import Club
from tests.factories import account, client_of, issue_ban, pool_deal
from tests.playing import THURSDAY
from tests.social.company import inbox_of, names_in, page_of_member, post

JSON = {"content_type": "application/json"}


def standings(player, club, date=THURSDAY):
    rows = client_of(player).get(f"/api/v1/clubs/{club.code}/daily/{date}").json()["standings"]
    return [(row["rank"], row["name"], row["attempt"], row["time_ms"]) for row in rows]


def test_class_of_thirty_behind_one_address_founds_joins_and_fills_one_room(db, settings):
    assert settings.RATE_LIMITS
    teacher, pupils = Client(), [Client() for _ in range(30)]
    created = teacher.post("/api/v1/clubs", {"name": " Class\u00a0 5\n"}, **JSON)
    code = created.json()["code"]
    assert created.status_code == 201
    assert created.json() == {
        "code": code,
        "url": f"http://testserver/clubs/{code}",
        "name": "Class 5",
    }
    pool_deal()
    for number, pupil in enumerate(pupils):
        for _ in range(2):
            joined = pupil.post(f"/api/v1/clubs/{code}/join", {"nickname": f"Kid {number}"}, **JSON)
            assert joined.status_code == 200
    rooms = {each.post(f"/api/v1/clubs/{code}/room", {}, **JSON).json()["code"] for each in pupils}
    room = Race.objects.get()
    assert (rooms, Club.objects.get().members.count()) == ({room.code}, 31)
    assert {seat.nickname for seat in room.seats.all()} == {f"Kid {n}" for n in range(30)}
    [item] = teacher.get("/api/v1/inbox").json()["items"]
    assert (item["kind"], item["name"], item["club"]) == ("race_invite", "Kid 0", "Class 5")


def test_boards_rank_members_alone_by_nickname_with_guests(scenario, club, ann, bob):
    guest, outsider = create_guest(), account("Outsider")
    memberships.join(club, guest, "Gran")
    scenario.daily(outsider, 10)
    scenario.daily(bob, won=False)
    for player, seconds in [(bob, 20), (ann, 60), (guest, 40)]:
        scenario.daily(player, seconds)
    expected = [(1, "Gran", 1, 40_000), (2, "Ann", 1, 60_000), (3, "Bobby", 2, 20_000)]
    assert standings(guest, club) == expected

    scenario.wait(days=1)
    scenario.daily(bob)
    for board, names in [("day", "Bobby"), ("week", "Bobby Gran Ann"), ("month", "Bobby Gran Ann")]:
        page = client_of(ann).get(club.path, {"board": board})
        assert [row.name for row in page.context["board"].rows] == names.split()
    assert "Gran" not in client_of(outsider).get(f"/daily/{THURSDAY}").text

    issue_ban(user=guest, reason="Bot")
    assert [row[:2] for row in standings(ann, club)] == [(1, "Ann"), (2, "Bobby")]
    assert "Gran" not in client_of(ann).get(club.path).text


def test_link_shows_an_outsider_the_name_alone_however_it_was_pasted(club, client):
    typed = f"{club.code[:5]}-{club.code[5:]}".lower()
    page = client.get(f"/clubs/{typed}).", follow=True).text
    assert '<meta property="og:title" content="Join Lunch club">' in page
    assert client.get(f"{club.path}%C2%A0see%20you").status_code == 200
    assert [name for name in ("Ann", "Bob") if name in page] == []
    assert names_in(club) == ["Ann", "Bobby"]


def test_who_is_here_follows_open_sockets(club, ann, bob):
    def here():
        members = client_of(ann).get(f"/api/v1/clubs/{club.code}").json()["members"]
        return [member["name"] for member in members if member["here"]]

    assert here() == []
    Presence.objects.create(name="tab", process="web", user=bob, is_own=True)
    assert here() == ["Bobby"]


def test_names_follow_the_rules_for_names(club, ann):
    cyd = account("Cyd")
    for name in ("", "a", "x" * 21, "<b>Us</b>", "a\0b", "\u200b\u200b\u200b"):
        assert post(cyd, "clubs", name=name).json()["code"] == "bad_name"
    for nickname, code in [("<i>", "bad_name"), ("Moderator", "bad_name"), ("B0BBY", "name_taken")]:
        assert post(cyd, f"clubs/{club.code}/join", nickname=nickname).json()["code"] == code
    refused = client_of(cyd).post(club.path, {"nickname": "ann"})
    assert (refused.status_code, 'value="ann"' in refused.text) == (400, True)
    assert (Club.objects.count(), names_in(club)) == (1, ["Ann", "Bobby"])

    post(cyd, f"clubs/{club.code}/join", nickname="O\u00b4Neil")
    post(cyd, f"clubs/{club.code}/join")
    assert "O&#x27;Neil" in client_of(ann).get(club.path).text


def test_removed_member_stays_out_until_they_are_sent_a_new_link(club, ann, bob):
    cyd, old = account("Cyd"), club.path
    memberships.join(club, cyd, "")
    client_of(ann).post(page_of_member(club, bob), {"action": "remove"})
    assert post(bob, f"clubs/{club.code}/join").json()["code"] == "removed"

    new = client_of(ann).post(f"{old}/settings", {"action": "link"}).url
    assert client_of(cyd).get(old).url == new != old
    assert client_of(bob).post(old).status_code == 404
    assert client_of(bob).post(new).url == new
    assert names_in(club) == ["Ann", "Cyd", "Bob"]


def test_only_the_owner_has_powers_and_handing_on_moves_them(club, ann, bob):
    settings, client = f"{club.path}/settings", client_of(bob)
    orders = [(settings, action) for action in ("rename", "link", "close")]
    orders += [(page_of_member(club, ann), action) for action in ("remove", "hand_on")]
    for path, action in orders:
        assert client.post(path, {"action": action, "name": "Mine"}).status_code == 403

    client_of(ann).post(page_of_member(club, bob), {"action": "hand_on"})
    assert inbox_of(bob, "kind", "club") == [("club_handed_on", "Lunch club")]
    assert client_of(ann).post(settings, {"action": "close"}).status_code == 403
    client.post(settings, {"action": "rename", "name": "Mine"})
    assert Club.objects.get().name == "Mine"
    client.post(settings, {"action": "close"})
    assert (Club.objects.exists(), inbox_of(bob)) == (False, [])


def test_owner_who_leaves_passes_it_on_and_the_last_to_leave_ends_it(club, ann, bob):
    client_of(ann).post(f"{club.path}/settings", {"action": "leave"})
    assert (Club.objects.get().owner, names_in(club)) == (bob, ["Bobby"])
    client_of(bob).post(f"{club.path}/settings", {"action": "leave"})
    assert not Club.objects.exists()


@pytest.mark.parametrize(
    ("cap", "most", "code"),
    [("MAX_MEMBERS", 2, "full"), ("MAX_CLUBS_PER_PLAYER", 1, "too_many_clubs")],
)
def test_caps_refuse_newcomers_only(club, bob, monkeypatch, cap, most, code):
    monkeypatch.setattr(memberships, cap, most)
    cyd = account("Cyd")
    assert post(cyd, "clubs", name="Chess").status_code == 201
    assert post(cyd, f"clubs/{club.code}/join").json()["code"] == code
    assert post(bob, f"clubs/{club.code}/join").status_code == 200


def test_guessing_links_is_limited_but_locks_no_member_out(scenario, club, bob, client):
    for _ in range(memberships.GUESSES.count):
        assert client.post("/api/v1/clubs/2222222222/join", {}, **JSON).status_code == 404
    assert client.get(club.path).status_code == 429
    assert client_of(bob).get(club.path).status_code == 200


def test_removed_members_nickname_is_refused_to_a_newcomer(club, ann, bob):
    memberships.join(club, bob, "Sam")
    client_of(ann).post(page_of_member(club, bob), {"action": "remove"})
    for nickname in ("Sam", "S.a.m", "sam2"):
        answer = client_of(account(f"New{nickname}")).post(
            f"/api/v1/clubs/{club.code}/join", {"nickname": nickname}, "application/json"
        )
        assert answer.json()["code"] == "bad_name"


def test_member_who_opens_the_clubs_room_by_its_link_is_offered_their_nickname(club, ann, bob):
    pool_deal()
    memberships.join(club, bob, "Tim")
    code = post(ann, f"clubs/{club.code}/room").json()["code"]
    assert client_of(bob).get(f"/races/{code}").context["page"]["club_nickname"] == "Tim"
