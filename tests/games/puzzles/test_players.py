from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from accounts.models import User
from accounts.players import create_guest
from games.puzzles import losses
from games.puzzles.models import Attempt, Loss, Puzzle, Rating
from moderation import acts
from pyramid_site.workflows import erasure
from pyramid_site.workflows import players as workflows
from tests.factories import account, client_of, started_race
from tests.games.puzzles.made import ask, end_next, losing, position_of, send, stored, winning
from tests.games.review.games import lost, resigned, stock_losing_game
from tests.moderation.staff import superuser

pytestmark = pytest.mark.django_db


def audit():
    out = StringIO()
    try:
        call_command("audit", stdout=out)
    except CommandError:
        return out.getvalue().splitlines()
    return []


def play(client, puzzle, line):
    view = client.get(f"/api/v1/puzzles/{puzzle.public_id}").json()
    return send(client, view, line(position_of(view))).json()


def test_logging_in_joins_two_histories_and_counts_each_puzzle_once():
    ann, guest = account("Ann"), create_guest()
    both, own, half_done = (stored(seed) for seed in range(3))
    stored(3, 800)
    as_ann, as_guest = client_of(ann), client_of(guest)
    play(as_guest, both, losing), play(as_ann, both, winning)
    play(as_guest, own, winning)
    play(as_guest, half_done, lambda _: ["draw"]), play(as_ann, half_done, winning)
    end_next(as_guest, True, mode="streak")
    lost(guest)
    mistake = ask(as_guest, mode="mistakes").json()

    workflows.merge(guest.pk, ann)
    again = ask(as_ann, mode="mistakes")
    assert (again.status_code, again.json()["id"]) == (200, mistake["id"])
    standing = again.json()["player"]
    assert (standing["rating"]["puzzles"], standing["streak"], standing["mistakes"]) == (3, 1, 1)
    changes = Attempt.objects.filter(puzzle=both).order_by("pk").values_list("change", flat=True)
    assert changes[0] < 0
    assert changes[1] is None
    assert Attempt.objects.get(puzzle=half_done).status == "solved"
    assert (Rating.objects.count(), audit()) == (1, [])


def test_the_download_has_it_all_and_deleting_the_account_leaves_none_of_it():
    ann, shared = account("Ann"), stored()
    client = client_of(ann)
    moves, seq = stock_losing_game()
    _, raced, other = started_race(ann, account("Bob"))
    resigned(raced, moves[:seq]), resigned(other)
    end_next(client, True), end_next(client, False, mode="mistakes")
    content = client.get("/accounts/games.json").json()
    assert [(each["mode"], each["status"]) for each in content["puzzles"]] == [
        ("rated", "solved"),
        ("mistakes", "failed"),
    ]
    assert (content["puzzles"][0]["id"], content["puzzle_rating"]["puzzles"]) == (
        shared.public_id,
        1,
    )
    assert [(each["game"], each["losing_move"]) for each in content["losses"]] == [
        (raced.public_id, seq)
    ]

    workflows.close_account(ann)
    erasure.erase_closed_accounts()
    losses.study_newest()
    assert [model.objects.count() for model in (Attempt, Rating, Loss)] == [0, 0, 0]
    assert list(Puzzle.objects.all()) == [shared]


def test_a_cheats_attempts_stop_counting_against_puzzles_unless_the_ban_is_lifted():
    ann, root, puzzle = account("Ann"), superuser(), stored()
    end_next(client_of(ann), True)
    beaten = Puzzle.objects.get().rating
    ban = acts.ban(ann, root, "Uses a solver", None)
    assert beaten < Puzzle.objects.get().rating == pytest.approx(puzzle.rating)
    assert ask(client_of(ann)).json()["code"] == "banned"
    acts.lift(ban, root, "A mistake")
    assert Puzzle.objects.get().rating == pytest.approx(beaten)


def test_a_guest_who_only_looked_at_a_puzzle_is_purged_and_one_who_played_is_kept(scenario):
    stored()
    ask(Client())
    end_next(Client(), False)
    scenario.wait(days=3)
    workflows.purge_guests()
    assert User.objects.get().puzzle_rating.puzzles == 1


def test_the_audit_names_a_false_verdict_rating_or_puzzle(client):
    stored()
    view, verdict = end_next(client, False)
    assert audit() == []
    Attempt.objects.update(status="solved")
    Rating.objects.update(value=2000)
    broken = stored()
    Puzzle.objects.filter(pk=broken.pk).update(moves=" ".join(view["moves"] + verdict["moves"]))
    assert [line.partition(": ")[2][:21] for line in audit()] == [
        "it cannot be won",
        "its status is stored ",
        f"it should be {1500 + verdict['rating_change']} fro",
    ]
