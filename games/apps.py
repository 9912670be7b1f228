from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        # Imported for their signal receivers.
        from games.live import revocation  # noqa: F401
        from games.players import merging  # noqa: F401
