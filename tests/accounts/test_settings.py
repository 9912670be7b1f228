import json
import re

import pytest
from django.template.loader import render_to_string

from accounts.models import User
from accounts.preferences import CHOICES
from tests.factories import account, client_of
from tests.markup import flat
from tests.playing import sign_up

PATH = "/api/v1/me/settings"


@pytest.fixture
def ann(db):
    return account("Ann")


def change(player, **body):
    return client_of(player).post(PATH, body, content_type="application/json")


def test_each_device_changes_only_what_it_names(ann):
    change(ann, settings={"felt": "wine", "theme": "dark"})
    change(ann, settings={"theme": "light"}, account=ann.pk)
    kept = {"felt": "wine", "theme": "light"}
    assert client_of(ann).get(PATH).json() == {"account": ann.pk, "settings": kept}
    download = client_of(ann).get("/accounts/games.json")
    assert json.loads(download.getvalue())["settings"] == kept


@pytest.mark.parametrize("bad", [{"felt": "pink"}, {"volume": "on"}, {"felt": ["wine"]}])
def test_a_choice_that_is_not_offered_is_refused_and_changes_nothing(ann, bad):
    assert change(ann, settings={"theme": "dark", **bad}).json()["code"] == "malformed"
    assert User.objects.get().settings == {}


def test_a_page_that_outlasts_its_login_changes_nobody_else(ann):
    bob = account("Bob")
    assert change(bob, settings={"theme": "dark"}, account=ann.pk).status_code == 403
    assert [user.settings for user in User.objects.all()] == [{}, {}]


@pytest.mark.parametrize(
    ("sent", "kept"),
    [('{"felt": "green", "back": 7, "x": "y"}', {"felt": "green"}), ("[1]", {}), ("{", {})],
)
def test_a_new_account_starts_with_the_browsers_settings(client, db, sent, kept):
    sign_up(client, "Ann", settings=sent)
    assert User.objects.get().settings == kept


def test_the_form_offers_exactly_the_choices_that_are_kept():
    form = flat(render_to_string("parts/settings-form.html"))
    offered = {}
    for name, *values in re.findall(r'name="(\w+)" value="(\w+)"(?: data-off="(\w+)")?', form):
        offered.setdefault(name, set()).update(filter(None, values))
    assert offered == {name: set(values) for name, values in CHOICES.items()}
