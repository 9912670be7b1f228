"""An earlier version's processes go on serving after ``migrate``, and count in their own way."""

from leaderboard import upgrading
from leaderboard.models import Edition, Tally
from leaderboard.tasks import catch_up_summaries
from tests.factories import account
from tests.playing import tally_of


def test_summaries_are_corrected_at_an_upgrade_and_until_the_old_processes_are_gone(scenario):
    ada = account("Ada")

    def played_after_an_old_process_miscounts():
        scenario.solo(ada)
        Tally.objects.update(played=99)
        catch_up_summaries()
        return tally_of(ada).played

    Edition.objects.all().delete()
    assert played_after_an_old_process_miscounts() == 1
    assert not upgrading.rebuild_if_outdated()
    scenario.wait(minutes=5)
    assert played_after_an_old_process_miscounts() == 2
    scenario.wait(hours=2)
    assert played_after_an_old_process_miscounts() == 3
    assert played_after_an_old_process_miscounts() == 99
