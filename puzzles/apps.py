from django.apps import AppConfig


class PuzzlesConfig(AppConfig):
    name = "puzzles"

    def ready(self) -> None:
        from puzzles import audit, players  # noqa: F401  For their signal receivers.
