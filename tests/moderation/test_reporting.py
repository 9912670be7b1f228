import pytest

from accounts.models import User
from games.models import Report
from moderation.admin.display import list_of, page_of
from tests.factories import account, client_of, issue_ban, started_race
from tests.markup import flat
from tests.moderation.staff import daily_game, human, solo_game, win_taking

CHEATING = {"topic": "cheating"}


def test_visitor_reports_a_name_and_their_words_stay_text(client, mod, ann):
    assert 'Report <bdi translate="no">Ann' in flat(client.get("/report?player=aNN").text)
    assert not User.objects.filter(is_guest=True).exists()

    sent = client.post("/report?player=Ann", {"topic": "name", "details": "<i>Rude"}, follow=True)
    assert "Thank you" in sent.text
    report = Report.objects.get(player=ann, topic="name", reporter__is_guest=True)
    for url in (page_of(report), list_of(Report)):
        assert "&lt;i&gt;Rude" in mod.get(url).text


def test_result_on_todays_board_can_be_reported_without_giving_the_deal_away(client, ann):
    game = win_taking(daily_game(ann), human)
    assert game.deal.seed not in client.get(f"/report?game={game.public_id}").text
    client.post(f"/report?game={game.public_id}", CHEATING)
    assert Report.objects.get(player=ann).game == game


def test_racer_reports_their_opponent_and_a_watcher_cannot(client, ann):
    bob = account("Bob")
    race, _, theirs = started_race(ann, bob)
    assert client.post(f"/report?race={race.code}", CHEATING).status_code == 403
    client_of(ann).post(f"/report?race={race.code}", CHEATING)
    assert Report.objects.get(player=bob, reporter=ann, race=race).game == theirs


def test_sending_again_adds_to_the_one_report(ann):
    client = client_of(account("Bob"))
    for details in ("Too quick", "Too quick", "Every day"):
        client.post("/report?player=Ann", {**CHEATING, "details": details})
    assert Report.objects.get().details == "Too quick\nEvery day"


@pytest.mark.parametrize("fields", [{}, {"topic": "flag"}, {**CHEATING, "details": "x" * 1001}])
def test_bad_form_comes_back_with_what_was_typed(client, ann, fields):
    response = client.post("/report?player=Ann", {"details": "My words"} | fields)
    assert response.status_code == 400
    assert fields.get("details", "My words") in response.text
    assert not Report.objects.exists()


def test_reports_that_make_no_sense_are_refused(ann):
    bob = account("Bob")
    client, playing = client_of(ann), solo_game(bob)
    refusals = {"": 400, "player=Ann": 400, "player=Nobody": 404, "game=none": 404, "race=X": 404}
    for query, status in (refusals | {f"game={playing.public_id}": 403}).items():
        assert client.post(f"/report?{query}", CHEATING).status_code == status, query
    issue_ban(user=ann, reason="Spam")
    assert client.post("/report?player=Bob", CHEATING).status_code == 403
    assert not Report.objects.exists()
