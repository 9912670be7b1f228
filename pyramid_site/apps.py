from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "pyramid_site"

    def ready(self) -> None:
        # Imported for their signal receivers, and so that tasks go to the site's broker.
        from games.live import revocation  # noqa: F401
        from games.players import merging  # noqa: F401
        from leaderboard import projection  # noqa: F401
        from moderation import flags  # noqa: F401
        from pyramid_site import celery  # noqa: F401
