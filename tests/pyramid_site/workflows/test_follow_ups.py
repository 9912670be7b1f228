"""What follows a commit can fail, or be cut short, and cost nothing but time."""

import inspect

import pytest
from django.core.management import CommandError, call_command
from django.utils.module_loading import import_string

from accounts import hooks as account_hooks
from games import hooks as game_hooks
from games.models import Result
from games.review import challenges
from leaderboard import summaries
from moderation import hooks as moderation_hooks
from pyramid_site.workflows import follow_ups
from pyramid_site.workflows.models import FollowUp
from tests.factories import account
from tests.playing import assert_summaries_equal_a_rebuild, set_voided, tally_of


def broken(subject):
    raise RuntimeError("A fault in a side effect")


@pytest.fixture
def answer(scenario):
    """Plays Bob's answer to Ann's challenge."""
    first = scenario.solo(account("Ann"))
    bob = account("Bob")
    return lambda: scenario.end(challenges.start_challenge(bob, first.public_id, "test"))


def test_win_stands_though_its_flag_fails_and_the_flag_is_tried_again(scenario, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setitem(follow_ups.STEPS, "flag_win", broken)
        game = scenario.solo(cheat := account("Cheat"), seconds=1)
        assert (game.status, tally_of(cheat).won, cheat.reports.count()) == ("won", 1, 0)
        for _ in range(follow_ups.FAILURES_TO_REPORT):
            scenario.wait(minutes=1)
            follow_ups.run_due()
        with pytest.raises(CommandError, match="1 other records"):
            call_command("audit")
    scenario.wait(minutes=1)
    follow_ups.run_due()
    assert (cheat.reports.count(), FollowUp.objects.count()) == (1, 0)


def test_notice_that_a_dead_process_owed_is_sent_once_by_another(scenario, answer, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(follow_ups, "_run", lambda batch: None)
        game = answer()
    notices = game.challenge.user.notices
    follow_ups.run_due()
    assert not notices.exists()
    scenario.wait(minutes=1)
    follow_ups.run_due()
    notices.update(read=True)
    follow_ups.STEPS["tell_challenger"](game.pk)
    assert list(notices.values_list("read", flat=True)) == [True]


def test_audit_finds_no_fault_in_a_rebuild_that_is_still_owed(scenario, monkeypatch):
    game = scenario.solo(ann := account("Ann"))
    with monkeypatch.context() as patch:
        patch.setattr(follow_ups, "_run", lambda batch: None)
        set_voided(game, True)
    assert tally_of(ann).won == 1
    call_command("audit")
    scenario.wait(minutes=1)
    follow_ups.run_due()
    assert_summaries_equal_a_rebuild()


def test_game_that_ends_during_a_rebuild_is_not_overwritten(scenario, monkeypatch):
    ann, read = account("Ann"), summaries.from_results
    first, _ = scenario.solo(ann), scenario.solo(ann)
    Result.objects.filter(game=first).update(voided_at=first.started_at)

    def read_and_be_overtaken(user_ids):
        monkeypatch.setattr(summaries, "from_results", read)
        stale = read(user_ids)
        scenario.solo(ann)
        return stale

    monkeypatch.setattr(summaries, "from_results", read_and_be_overtaken)
    summaries.rebuild(ann.pk)
    assert tally_of(ann).won == 2


@pytest.mark.parametrize("module", [account_hooks, game_hooks, moderation_hooks])
def test_each_hook_takes_what_its_workflow_does(module):
    hooks = [each for each in vars(module).values() if hasattr(each, "__wrapped__")]
    assert hooks
    for hook in hooks:
        workflow = import_string(inspect.getclosurevars(hook).nonlocals["path"])
        assert [*inspect.signature(hook).parameters] == [*inspect.signature(workflow).parameters]
