"""However a write ends, the next writer gets its turn."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from django.db import IntegrityError, connection, transaction
from django.db.models import F

from games.models import Deal, Seat
from tests.factories import pool_deal

pytestmark = pytest.mark.django_db(transaction=True)


def count_one():
    try:
        Deal.objects.update(fewest_moves=F("fewest_moves") + 1)
        with transaction.atomic():
            deal = Deal.objects.select_for_update().get()
            Deal.objects.update(fewest_moves=deal.fewest_moves + 1)
    finally:
        connection.close()


def roll_back():
    with suppress(ZeroDivisionError), transaction.atomic():
        Deal.objects.update(fewest_moves=1000)
        raise ZeroDivisionError


def fail_to_commit():
    with pytest.raises(IntegrityError), transaction.atomic():
        Seat.objects.create(race_id=404, user_id=404, number=0)


def fail_alone():
    with pytest.raises(IntegrityError):
        Deal.objects.update(seed=None)


def close_midway():
    with transaction.atomic():
        Deal.objects.update(fewest_moves=1000)
        connection.close()


@pytest.mark.parametrize("mishap", [roll_back, fail_to_commit, fail_alone, close_midway])
def test_other_threads_write_after_a_mishap_and_lose_no_update(mishap):
    pool_deal()
    Deal.objects.update(fewest_moves=0)
    mishap()
    with ThreadPoolExecutor(4) as threads:
        for done in [threads.submit(count_one) for _ in range(20)]:
            done.result()
    assert Deal.objects.get().fewest_moves == 40
