import pytest
from django.utils import timezone

from accounts.models import User
from accounts.prepared import Prepared, insert, update
from games.models import Game, Race
from games.play import visibility
from tests.factories import account, pool_deal, started_race


@pytest.mark.django_db
def test_a_prepared_query_gives_what_the_orm_does_for_each_argument(django_assert_num_queries):
    def models(user_id, seat):
        return visibility.games().filter(user=user_id, seat__number=seat, status="playing")

    def values(user_id):
        return Game.objects.filter(user=user_id).values_list("ends_at", "seat__ready", "time_ms")

    prepared_models, prepared_values = Prepared(models), Prepared(values)
    race, *games = started_race(account("Host"), account("Friend"))
    for seat, game in enumerate(games):
        with django_assert_num_queries(1):
            found = prepared_models.one(game.user_id, seat)
            assert (found, found.seat.race, found.ends_at) == (game, race, game.ends_at)
        assert prepared_values(game.user_id) == list(values(game.user_id))
        with pytest.raises(Game.DoesNotExist):
            prepared_models.one(game.user_id, 1 - seat)


@pytest.mark.django_db
def test_text_is_passed_as_a_parameter():
    named = Prepared(lambda name: User.objects.filter(username=name))
    player = account("Ada")
    assert (named.first(player.username), named.first("' OR ''='")) == (player, None)


@pytest.mark.django_db
def test_rows_are_written_as_the_orm_would_write_them():
    ends = timezone.now()
    race = Race(deal=pool_deal(), lobby_until=ends)
    insert(race)
    race.winner, race.ends_at, race.reason = 1, ends, "left out"
    update(race, "winner", "ends_at")
    stored = Race.objects.values_list("code", "lobby_until", "winner", "ends_at", "reason")
    assert stored.get(pk=race.pk) == (race.code, ends, 1, ends, "")
