from typing import Any

from django.apps import AppConfig, apps
from django.db import connections
from django.db.models.signals import post_migrate


class SiteConfig(AppConfig):
    name = "pyramid_site"

    def ready(self) -> None:
        # For their receivers of Django's signals, and so that tasks go to the site's broker.
        from accounts import claiming  # noqa: F401
        from games.live import revocation  # noqa: F401
        from pyramid_site import celery  # noqa: F401

        post_migrate.connect(_correct_summaries, apps.get_app_config("leaderboard"))


def _correct_summaries(using: str, plan: object = None, **_: Any) -> None:
    from leaderboard import checking
    from pyramid_site.database import schema

    # `flush` sends this too, with no plan. Today's models need all of today's tables.
    if plan is not None and schema.state(connections[using]) == "current":
        checking.rebuild_if_outdated()
