import unicodedata

import pytest
from django.core.exceptions import ValidationError
from django.core.management import CommandError, call_command

from accounts.models import User
from accounts.names import guest_name, name_of_deleted, shape_of, validate_name
from tests.factories import account
from tests.playing import log_in, sign_up

# ruff: noqa: RUF001
REAL = [
    *("Hancock", "Scunthorpe", "O'Brien", "Jean-Luc", "Mary Jane", "Zoë", "Nguyễn Văn An", "Işıl"),
    *("Дмитрий", "Νίκος", "محمد", "علی\u200cرضا", "שרה", "प्रिया", "ශ්\u200dරියා", "สมศักดิ์"),
    *("山田太郎", "ジョン・スミス", "김민준", "ကျော်စွာ", "བསྟན་འཛིན", "_under_", "R2.D2", "x" * 20),
    *("李明", "이준", "ゆき", "ג׳ורג׳", "בן־דוד"),
]
# A name, and what some keyboard or clipboard gives for it.
TYPED = [
    ("O'Neil", "O´Neil"),
    ("Jean-Luc", "Jean–Luc"),
    ("山田 太郎", "山田\u3000太郎\u3000"),
    ("Ken2", "Ｋｅｎ２"),
    ("ジョン", "ｼﾞｮﾝ"),
    ("约翰·李", "约翰•李"),
    ("שרה", "\u200f\u2068שרה\u2069"),
    ("សុខដារា", "សុខ\u200bដារា"),
    ("Nguyễn Thị Phương Hà", unicodedata.normalize("NFD", "Nguyễn Thị Phương Hà")),
]
UNFIT = [
    *(
        "ab",
        "李",
        "x" * 21,
        "<b>bold</b>",
        "=SUM(A1)",
        "+123",
        "-abc",
        "@abc",
        "...",
        "___",
        "a/b/c",
    ),
    *("two  spaces", "ab\u202ecd", "ab\u200bcd", "\u3164" * 3, "abc\ufe0f", "z" + "\u0336" * 6),
    *("ab\ncd", "🙂🙂🙂", "\ufdfa\ufdfa", name_of_deleted(7)),
]
ALIKE = [
    *[("Bill", "BiII"), ("Ian", "lan"), ("Bill", "B1ll"), ("Oscar", "0scar"), ("modern", "modem")],
    *[
        ("alice", "ALICE"),
        ("paypal", "pаypаl"),
        ("BOB", "ВОВ"),
        ("Nat", "Νat"),
        ("Zoë", "Zoe\u0308"),
    ],
    *[("Νίκος", "νίκος"), ("Дмитрий", "ДМИТРИЙ"), ("Straße", "STRASSE"), ("abc", "ａｂｃ")],
    *[
        ("Ann Lee", "Ann_Lee"),
        ("Anna", "An\u200dna"),
        ("O'Neil", "O’Neil"),
        ("カタカナ", "力タカナ"),
    ],
]


@pytest.mark.parametrize("name", REAL)
def test_real_names_in_any_script_can_sign_up_log_in_and_be_found(db, client, name):
    assert sign_up(client, name).status_code == 302
    client.logout()
    assert log_in(client, name).status_code == 302
    assert client.get(f"/players/{name}").context["is_own"]


@pytest.mark.parametrize(("name", "typed"), TYPED)
def test_a_name_is_the_same_from_any_keyboard(db, client, name, typed):
    sign_up(client, typed)
    assert User.objects.get().username == name
    client.logout()
    assert log_in(client, typed).status_code == 302


@pytest.mark.parametrize(
    ("name", "typed"), [("علي", "علی"), ("كريم", "کریم"), ("Işıl", "IŞIL"), ("İpek", "ipek")]
)
def test_another_languages_keys_for_the_same_letters_log_in(db, client, name, typed):
    account(name)
    assert log_in(client, typed).status_code == 302


@pytest.mark.parametrize("name", [*UNFIT, "Moderator", "AdmIn"])
def test_markup_formulas_invisible_text_and_the_sites_own_names_are_refused(db, client, name):
    assert list(sign_up(client, name).context["form"].errors) == ["username"]
    assert not User.objects.exists()


@pytest.mark.parametrize("names", ALIKE)
@pytest.mark.parametrize("order", [1, -1])
def test_look_alikes_collide(db, client, names, order):
    first, second = names[::order]
    account(first)
    assert "looks too like" in sign_up(client, second).text


@pytest.mark.parametrize(
    "names", [("Dan", "Dav"), ("Amy", "Amu"), ("Noah", "Noan"), ("José", "Jose"), ("Иван", "Ivan")]
)
def test_names_that_can_be_told_apart_do_not_collide(names):
    assert len(set(map(shape_of, names))) == 2


def test_guests_are_given_names_that_obey_the_rules():
    for _ in range(200):
        validate_name(guest_name(6))


@pytest.mark.parametrize("name", ["BiII", "=cmd"])
def test_the_rules_hold_for_a_superuser_and_a_rename(db, name):
    account("Bill")
    with pytest.raises(CommandError):
        call_command("createsuperuser", username=name, email="", interactive=False)
    renamed = account("Other")
    renamed.username = name
    with pytest.raises(ValidationError):
        renamed.full_clean()


def test_a_name_that_a_moderator_removed_still_logs_in_and_cannot_be_taken(db, client):
    account("CalmOryx12").former_names.create(name="rude", removed=True)
    assert "That name is taken" in sign_up(client, "Rude").text
    log_in(client, "Rude")
    assert client.get("/api/v1/me").json()["name"] == "CalmOryx12"
