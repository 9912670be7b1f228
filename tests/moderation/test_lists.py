from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from django.utils.html import strip_tags

from accounts.models import Ban, User
from accounts.players import create_guest
from games.deals import daily
from games.models import DailyDeal, Game, Race, Report, Result
from moderation.admin import lists, search, site
from moderation.admin.display import list_of, page_of
from tests.factories import account, client_of, open_lobby, started_race
from tests.moderation.staff import act, daily_game, solo_game, win_at_once
from tests.playing import log_in


def found(client, model, **query):
    return set(client.get(list_of(model, **query)).context["cl"].result_list)


def test_search_takes_a_name_its_beginning_a_game_a_race_or_a_date(mod, ann):
    anna = account("Annabel")
    first, second = win_at_once(daily_game(ann)), win_at_once(solo_game(anna))
    race, *_ = started_race(anna, account("Bob"))

    assert found(mod, User, q="aNN") == {ann, anna}
    assert found(mod, Result, q=" ann ") == {first.result}
    assert found(mod, Result, q="An") == {first.result, second.result}
    assert found(mod, Result, q=second.public_id) == {second.result}
    assert found(mod, Result, q=str(daily.today())) == {first.result}
    assert found(mod, Game, q=str(daily.today())) == {first}
    assert found(mod, Race, q=race.code.lower()) == found(mod, Race, q="bob") == {race}
    assert found(mod, DailyDeal, q=str(daily.today())) == {first.daily}
    assert found(mod, Report, q="Annabel") == {second.reports.get()}
    assert found(mod, Result, q="%") == set()


def test_search_takes_codes_and_links_as_they_are_pasted(mod, ann):
    rival, bystander = account("Big Bad Wolf"), account("Bystander")
    race, game, other = started_race(ann, rival)
    win_at_once(game)
    win_at_once(solo_game(bystander))
    link, code = "https://cards.example", f"{race.code[:4]}-{race.code[4:]}"

    for text in (code, code.lower().replace("-", " "), f"Come! {link}/races/{race.code}."):
        assert found(mod, Race, q=text) == {race}, text
    assert found(mod, User, q=f"{link}/report?race={code}") == {ann, rival}
    assert found(mod, Game, q=code) == {game, other}
    assert found(mod, Report, q=code) == {game.reports.get()}
    for text in (f"{link}/games/{game.public_id}/review#move", f"(/challenge/{game.public_id})"):
        assert found(mod, Result, q=text) == {game.result}, text
        assert found(mod, Race, q=text) == {race}, text
    for text in (
        "bad",
        "wolf big",
        f"{link}/players/Big%20Bad%20Wolf?rules=classic",
        "B1g Bad Wolf",
    ):
        assert found(mod, User, q=text) == {rival}, text
        assert found(mod, Game, q=text) == {other}, text


@pytest.mark.parametrize("few", [2, 500])
def test_search_covers_every_player_who_matches(mod, monkeypatch, few):
    monkeypatch.setattr(search, "FEW_PLAYERS", few)
    Report.objects.create(topic="name", player=account("Teacher"))
    for number in range(60):
        Report.objects.create(topic="name", player=User.objects.create(username=f"Pupil {number}"))
    assert "60 found" in mod.get(list_of(Report, q="pupil")).text
    race = open_lobby(User.objects.get(username="Pupil 59"))
    open_lobby(User.objects.get(username="Teacher"))
    assert found(mod, Race, q="pupil") == {race}


def test_a_removed_name_is_found_and_stays_on_its_report(mod):
    rude = account("Big Villain")
    report = Report.objects.create(topic="name", player=rude)
    act(mod, rude, "rename", name="Rascal")
    act(mod, rude, "rename", name="Polite")
    for text in ("villain", "Rascal"):
        assert (found(mod, User, q=text), found(mod, Report, q=text)) == ({rude}, {report})
    for url in (list_of(Report), page_of(report)):
        assert "Offensive name: Big Villain" in strip_tags(mod.get(url).text)


def test_a_banned_guest_and_the_account_that_it_logged_in_to_link_to_each_other(mod, ann):
    guest = create_guest()
    ban = Ban.objects.create(user=guest, reason="Bot")
    log_in(client_of(guest), "Ann")
    for page, linked in [(guest, ann), (ban, ann), (ann, guest)]:
        assert page_of(linked) in mod.get(page_of(page)).text


def test_filters(mod, ann):
    guest, result = create_guest(), win_at_once(solo_game(ann)).result
    playing = solo_game(guest)
    act(mod, result, "void")
    banned = Ban.objects.create(user=ann, reason="Now")
    over = Ban.objects.create(user=guest, reason="Then", until=timezone.now() - timedelta(1))
    lobby = open_lobby(guest)

    assert found(mod, User, q="", standing="", role="guest") == {guest}
    assert found(mod, User, standing="banned") == {ann}
    assert found(mod, Ban, state="active") == {banned}
    assert found(mod, Ban, state="over") == {over}
    assert found(mod, Result, standing="void", outcome="won", rules="classic") == {result}
    assert found(mod, Result, standing="counts") == set()
    assert found(mod, Game, status="playing") == {playing}
    assert found(mod, Race, phase="lobby") == {lobby}
    assert found(mod, Race, phase="racing") == set()
    assert found(mod, Report, source="players") == set()


def test_long_list_is_cut_short_and_says_so(mod, monkeypatch):
    monkeypatch.setattr(lists, "MAX_ROWS", 60)
    for _ in range(70):
        create_guest()
    assert "The newest 60" in mod.get(list_of(User)).text
    assert len(found(mod, User, p="2")) == 10


@pytest.mark.parametrize("model", site._registry)
def test_more_rows_take_no_more_queries_and_no_table_is_counted_whole(mod, model):
    counts = []
    for number in range(2):
        player = account(f"Player{number}")
        _, game, _ = started_race(player, create_guest())
        win_at_once(game)
        Ban.objects.create(user=player, reason="Bot")
        daily.daily_for(daily.today() - timedelta(number))
        with CaptureQueriesContext(connection) as queries:
            mod.get(list_of(model))
        counts.append(len(queries))
    assert counts[0] == counts[1]
    assert all(" IN (" in query["sql"] for query in queries if "COUNT(" in query["sql"])
