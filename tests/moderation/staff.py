"""Moderators, and doing what they do through the admin."""

import pkgutil
import re
from datetime import timedelta
from importlib import import_module

import time_machine
from django.apps import apps
from django.contrib.auth.models import Group
from django.contrib.contenttypes.models import ContentType
from django.db.models import F

from games import migrations
from games.daily.attempts import start_daily
from games.deals import daily
from games.engine import Rules
from games.models import Game
from games.play import start
from moderation.admin.display import case_of, page_of
from tests.factories import account, play_moves, pool_deal, win


def moderator(name="Mod"):
    """A member of the Moderators group, which a test that flushes the database takes away."""
    [module] = [m.name for m in pkgutil.iter_modules(migrations.__path__) if "moderators" in m.name]
    ContentType.objects.clear_cache()
    import_module(f"games.migrations.{module}").create_group(apps, None)
    user = account(name, is_staff=True)
    user.groups.add(Group.objects.get(name="Moderators"))
    return user


def superuser():
    return account("Root", is_staff=True, is_superuser=True)


def act(client, obj, action, reason="A good reason", **fields):
    return client.post(page_of(obj, action), {"reason": reason, **fields}, follow=True)


def solo_game(player):
    pool_deal()
    return start.start_solo(player, Rules.parse("classic"), "test")


def daily_game(player):
    return start_daily(player, daily.today(), "test")[0]


def win_taking(game, seconds_for, line=None):
    """Win a game, taking ``seconds_for(seq)`` over each move."""
    for seq, move in enumerate(line or game.deal.line.split(), 1):
        earlier = F("started_at") - timedelta(seconds=seconds_for(seq))
        Game.objects.filter(pk=game.pk).update(started_at=earlier)
        game = play_moves(game, [move])
    return game


def win_at_once(game):
    """A win that is flagged, however slow the machine."""
    with time_machine.travel(game.started_at, tick=False):
        return win(game)


def human(seq):
    return 0.5 + seq * 7919 % 23 / 5


def shown_by(page):
    """The fields that a page's form sends without being touched."""
    hidden = re.findall(r'name="(seen|last_report|last_result|words)"\s+value="(\d+)"', page.text)
    return dict(hidden) | {"void": re.findall(r'name="void"\s+value="(\d+)"\s+checked', page.text)}


def decide(client, player, page=None, reason="A good reason", others="fine", **fields):
    """``others`` answers each question of the case that is not named."""
    page = page or client.get(case_of(player.pk))
    asked = dict.fromkeys(re.findall(r'type="radio" name="([^"]+)"', page.text), others)
    sent = shown_by(page) | asked | {"reason": reason} | fields
    return client.post(case_of(player.pk), sent, follow=True)
