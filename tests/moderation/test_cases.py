import re

import pytest

from accounts.bans import active_ban
from accounts.models import User
from accounts.players import create_guest
from games.models import Report, Result
from moderation.admin.display import case_of, page_of
from moderation.cases import queue, record
from moderation.models import Decision, Note
from pyramid_site.workflows import players
from social.clubs import memberships
from social.models import Notice
from tests.factories import account, client_of
from tests.moderation.staff import (
    act,
    daily_game,
    decide,
    human,
    moderator,
    shown_by,
    solo_game,
    superuser,
    win_at_once,
    win_taking,
)
from tests.social.company import club_of
from tests.social.events.holding import schedule

pytestmark = pytest.mark.django_db


def report(reporter, player=None, topic="name", game=None):
    about = f"game={game.public_id}" if game else f"player={player.username}"
    assert client_of(reporter).post(f"/report?{about}", {"topic": topic}).status_code == 302


def statuses():
    return sorted(Report.objects.values_list("status", flat=True))


def told():
    return sorted(
        Notice.objects.filter(kind="report_handled").values_list("user__username", flat=True)
    )


def name_of(player):
    return User.objects.get(pk=player.pk).username


@pytest.fixture
def cheat(settings):
    """With two held wins, each flagged."""
    settings.HOLD_RESULTS = True
    player = account("Speedy")
    player.wins = [win_at_once(solo_game(player)) for _ in range(2)]
    return player


def test_two_hundred_reports_about_twenty_players_take_twenty_decisions(mod):
    reporters = [create_guest() for _ in range(10)]
    for player in (create_guest() for _ in range(20)):
        Report.objects.bulk_create(
            Report(player=player, reporter=each, topic=("name", "cheating")[at % 2])
            for at, each in enumerate(reporters)
        )
    page = mod.get(re.search(r"/admin/cases/\d+/", mod.get("/admin/").text)[0])
    for number in range(20):
        player = page.context["subject"]
        page = decide(mod, player, page, name="wrong" if number % 2 else "fine")
    assert "No case is waiting" in page.text
    assert statuses() == ["dismissed"] * 150 + ["resolved"] * 50
    assert (Decision.objects.count(), len(told())) == (20, 10)


def test_the_most_urgent_is_first_and_a_crowd_of_guests_does_not_bury_it(scenario, cheat, ann):
    old, mobbed, named = account("Old"), account("Mobbed"), account("Named")
    report(create_guest(), old)
    scenario.wait(days=3)
    Report.objects.bulk_create(
        Report(player=mobbed, reporter=create_guest(), topic="name") for _ in range(30)
    )
    for reporter in (ann, old, mobbed):
        report(reporter, named)
    report(ann, mod := moderator())
    order = [User.objects.get(pk=each.player_id) for each in queue.for_moderator(mod)]
    assert order == [cheat, named, old, mobbed]
    assert client_of(mod).get(case_of(mod.pk)).status_code == 403
    assert mod.pk in [each.player_id for each in queue.for_moderator(superuser())]


def test_one_decision_voids_accepts_renames_and_bans_and_is_undone_whole(mod, cheat, ann):
    report(ann, game=cheat.wins[0], topic="cheating")
    report(ann, cheat)
    void, spared = (each.pk for each in cheat.wins)

    def state():
        results = Result.objects.order_by("pk")
        standing = [(bool(each.voided_at), each.is_held) for each in results]
        return standing, name_of(cheat) == "Speedy", bool(active_ban(cheat)), statuses(), told()

    before = state()
    page = decide(mod, cheat, others="wrong", void=[void], ban="7")
    assert "voided 1 result, accepted 1 result, removed 1 name, resolved 3 reports" in page.text
    settled = ["dismissed", *["resolved"] * 3]
    assert state() == ([(True, True), (False, False)], False, True, settled, ["Ann"])
    assert active_ban(cheat).for_cheating
    assert "has dealt with your report" in client_of(ann).get("/inbox").text

    assert "The decision is undone" in act(mod, Decision.objects.get(), "undo").text
    assert state() == before
    assert "undone already" in act(mod, Decision.objects.get(), "undo").text
    decide(mod, cheat)
    assert Result.objects.filter(pk__in=[void, spared], is_held=False).count() == 2


def test_names_in_a_club_are_separate_questions_and_come_back(scenario, mod, ann):
    club = club_of(ann, "Rude club", Bob=(bob := account("Bob")))
    memberships.join(club, ann, "Rude nick")
    event, member = schedule(ann, club), club.members.get(user=ann)
    for query in ("", f"?event={event.code}", f"?member={member.pk}"):
        assert client_of(bob).post(f"{club.path}/report{query}").status_code == 302

    def names():
        for each in (club, event, member):
            each.refresh_from_db()
        return club.name, event.name, member.nickname

    before = names()
    assert "removed 3 names, resolved 3 reports" in decide(mod, ann, others="wrong").text.lower()
    assert not {*before} & {*names()}
    assert name_of(ann) == "Ann"
    act(mod, Decision.objects.get(), "undo")
    assert (names(), statuses()) == (before, ["open"] * 3)


def test_undoing_leaves_a_name_that_the_player_has_chosen_since(mod, ann):
    report(ann, rude := account("Gribble"))
    decide(mod, rude, name="wrong")
    client_of(rude).post("/accounts/name/", {"name": "Polite"})
    act(mod, Decision.objects.get(), "undo")
    assert name_of(rude) == "Polite"
    assert not rude.former_names.filter(name="Gribble", removed=True).exists()


def test_a_rename_from_the_players_page_settles_every_report_of_that_name(mod):
    rude = account("Gribble")
    for _ in range(6):
        report(create_guest(), rude)
    report(create_guest(), rude, "cheating")
    act(mod, rude, "rename")
    assert (statuses(), len(told())) == (["open"] + ["resolved"] * 6, 6)


def test_the_second_of_two_moderators_is_shown_what_the_first_did(mod, cheat):
    other = client_of(moderator("Other"))
    case, banning = other.get(case_of(cheat.pk)), other.get(page_of(cheat, "ban"))
    decide(mod, cheat, reason="A known champion")
    late = [
        decide(other, cheat, case, play="wrong", ban="0"),
        act(other, cheat, "ban", length="0", seen=shown_by(banning)["seen"]),
    ]
    for page in late:
        assert "Mod has acted on this player meanwhile" in page.text
        assert "A known champion" in page.text
    assert (active_ban(cheat), Result.objects.exclude(voided_at=None).count()) == (None, 0)
    act(other, cheat, "ban", length="0", seen=shown_by(late[1])["seen"])
    assert active_ban(cheat)


def test_what_came_after_the_page_was_drawn_stays_open(mod, cheat, ann):
    page = mod.get(case_of(cheat.pk))
    report(ann, cheat)
    unseen = win_at_once(solo_game(cheat))
    decide(mod, cheat, page)
    assert statuses() == ["dismissed"] * 2 + ["open"] * 2
    assert [each.pk for each in Result.objects.filter(is_held=True)] == [unseen.pk]


def test_a_page_drawn_again_for_a_slip_takes_in_nothing_new(mod, cheat):
    page = mod.get(case_of(cheat.pk))
    unseen = win_at_once(solo_game(cheat))
    decide(mod, cheat, decide(mod, cheat, page, reason=" ", play="wrong"), play="wrong")
    assert [*Result.objects.filter(voided_at=None).values_list("pk", "is_held")] == [
        (unseen.pk, True)
    ]


def test_an_older_game_that_is_held_meanwhile_is_not_accepted_unseen(mod, ann, settings):
    settings.HOLD_RESULTS = True
    older = daily_game(ann)
    win_at_once(solo_game(ann))
    page = mod.get(case_of(ann.pk))
    win_at_once(older)
    assert "the case has changed" in decide(mod, ann, page, play="wrong").text
    assert Result.objects.filter(is_held=True, voided_at=None).count() == 2


def test_words_that_came_meanwhile_are_read_before_a_decision(mod, ann):
    report(ann, omar := account("Omar"), "cheating")
    other, page = client_of(moderator("Other")), mod.get(case_of(omar.pk))
    client_of(ann).post("/report?player=Omar", {"topic": "cheating", "details": "New proof"})
    page = decide(mod, omar, page)
    assert "New proof" in page.text
    other.post(case_of(omar.pk), {"note": "I know him", "save_note": ""})
    page = decide(mod, omar, page)
    assert "I know him" in page.text
    page = decide(mod, omar, page, reason="Half written", note="Mine", save_note="")
    assert ("Half written" in page.text, statuses()) == (True, ["open"])
    decide(mod, omar, page)
    assert statuses() == ["dismissed"]


def test_a_case_left_open_does_not_come_round_again(mod, cheat, ann):
    for player in (cheat, pia := account("Pia"), quin := account("Quin")):
        report(ann, player)
    page = decide(mod, cheat, play="later")
    for player in (pia, quin):
        assert page.context["subject"] == player
        page = decide(mod, player, page)
    assert page.request["PATH_INFO"] == "/admin/"
    act(mod, quin.decisions.get(), "undo")
    assert told() == ["Ann"]


def test_a_guests_case_follows_them_with_the_name_that_was_reported(mod, ann):
    report(ann, guest := create_guest())
    page, name = mod.get(case_of(guest.pk)), guest.username
    players.merge(guest.pk, innocent := account("Innocent"), is_new=True)
    assert "has signed up" in decide(mod, guest, page, name="wrong").text
    assert name in mod.get(case_of(innocent.pk)).text
    decide(mod, innocent, others="wrong")
    assert (name_of(innocent), statuses()) == ("Innocent", ["resolved"])


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"others": "later"}, "That answers nothing"),
        ({"others": ""}, "This field is required"),
        ({"ban": "0"}, "A ban needs something"),
        ({"reason": " "}, "This field is required"),
    ],
)
def test_a_decision_that_makes_no_sense_does_nothing(mod, cheat, fields, said):
    assert said in decide(mod, cheat, **fields).text
    assert (statuses(), Decision.objects.count()) == (["open"] * 2, 0)


def test_a_decision_that_is_refused_part_way_does_nothing(cheat):
    rival = moderator()
    Result.objects.get(pk=cheat.wins[1].pk).game.answers.add(solo_game(rival))
    assert "You played against that game" in decide(client_of(rival), cheat, play="wrong").text
    assert not Result.objects.exclude(voided_at=None)


def test_play_is_shown_beside_their_past_and_everyone_elses(ann, monkeypatch):
    monkeypatch.setattr(record, "LATEST", 1)
    for player, seconds in [(account("Bob"), 3), (ann, 2), (ann, 1)]:
        win_taking(solo_game(player), lambda seq, seconds=seconds: seconds)
    rows = dict(record.of(ann, [])["rows"])
    assert [round(float(each)) for each in rows["Seconds a move"]] == [1, 2, 3]
    assert (rows["Games"], rows["Won"]) == (["1"] * 3, ["100%"] * 3)
    assert record.of(account("New"), []) is None


def test_notes_are_text_follow_a_guest_and_go_with_the_account(mod, ann):
    win_taking(solo_game(guest := create_guest()), human)
    page = mod.post(
        case_of(guest.pk), {"note": "<b>Watch</b> this one", "save_note": ""}, follow=True
    )
    assert "&lt;b&gt;Watch" in page.text
    report(ann, guest)
    decide(mod, guest)
    players.merge(guest.pk, bob := account("Bob"))
    assert (bob.notes.count(), bob.decisions.count()) == (1, 1)
    players.close_account(bob)
    assert (Note.objects.count(), Decision.objects.count()) == (0, 0)
