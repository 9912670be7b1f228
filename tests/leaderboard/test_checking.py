from leaderboard import checking
from leaderboard.models import SummaryVersion, Tally
from tests.factories import account
from tests.playing import tally_of


def test_summaries_are_rebuilt_once_when_the_rules_of_counting_have_changed(scenario):
    scenario.solo(ada := account("Ada"))
    Tally.objects.update(played=99)
    SummaryVersion.objects.all().delete()
    assert checking.rebuild_if_outdated()
    assert tally_of(ada).played == 1
    assert not checking.rebuild_if_outdated()
