"""Nobody learns a live deal's seed, cards, line or moves from the admin, by any door."""

import re
from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from games.deals import daily
from games.models import DailyDeal, Deal, Game, Race, Result
from games.solver import dealing
from moderation.admin import site
from moderation.admin.display import list_of, page_of
from tests.factories import account, client_of, open_lobby, play_moves, pool_deal, started_race, win
from tests.markup import flat
from tests.moderation.staff import daily_game, solo_game, superuser

PAIR = re.compile(r"\b\d+\+\d+\b")


@pytest.fixture
def root(db):
    return client_of(superuser())


@pytest.fixture
def only_live_deals(ann):
    win(daily_game(ann))
    deal = daily.deal_of(dealing.graded_deal(0))
    DailyDeal.objects.create(date=daily.today() + timedelta(1), deal=deal)
    solo = solo_game(ann)
    play_moves(solo, solo.deal.line.split()[:-1])
    _, first, _ = started_race(ann, account("Bob"))
    win(first)
    open_lobby(ann)
    pool_deal("tri-peaks")
    _, ahead, _ = started_race(account("Cyd"), account("Dee"), "tri-peaks")
    win(ahead)


def test_no_page_shows_anything_of_a_live_deal(root, only_live_deals):
    urls = ["/admin/"]
    for model, owner in site._registry.items():
        views = ["change", "history", *(act.name for act in owner.acts)]
        urls += [list_of(model), list_of(model, _popup="1")]
        urls += [page_of(obj, view) for obj in model.objects.all() for view in views]
    secrets = [text for deal in Deal.objects.all() for text in (deal.seed, deal.cards[:14])]

    for url in urls:
        response = root.get(url)
        assert response.status_code == 200, url
        assert not [text for text in secrets if text in response.text], url
        assert not PAIR.search(response.text), url
        assert ">draw<" not in flat(response.text), url
        assert "/review" not in response.text, url


@pytest.mark.parametrize(
    ("model", "query"),
    [
        (DailyDeal, {"deal__seed__startswith": "a"}),
        (DailyDeal, {"_to_field": "deal"}),
        (Game, {"deal__cards__contains": "KC"}),
        (Game, {"moves__text": "draw"}),
        (Game, {"user__password__startswith": "m"}),
        (Race, {"deal__line__regex": "^draw"}),
        (Result, {"game__deal__seed__gt": "8"}),
    ],
)
def test_query_string_cannot_ask_about_hidden_values(root, model, query):
    assert root.get(list_of(model, **query)).status_code == 400


def test_search_and_ordering_ignore_the_deal(root, only_live_deals):
    seed = DailyDeal.objects.first().deal.seed
    for model in site._registry:
        assert "Nothing found" in root.get(list_of(model, q=seed)).text
        rows = [
            list(root.get(list_of(model, o=order)).context["cl"].result_list)
            for order in ("", "1", "-2.3")
        ]
        assert rows[0] == rows[1] == rows[2]


def test_result_shows_its_timing_at_once_and_its_moves_and_replay_after_the_day(root, ann):
    game = win(daily_game(ann))
    assert root.get(page_of(game.result)).text.count("<rect") == game.last_seq

    with time_machine.travel(timezone.now() + timedelta(1)):
        page = root.get(page_of(game.result)).text
    assert f"/games/{game.public_id}/review" in page
    assert game.deal.seed in page
    assert PAIR.search(page)
