from django.apps import AppConfig


class LeaderboardConfig(AppConfig):
    name = "leaderboard"

    def ready(self) -> None:
        # Imported for its signal receivers.
        from leaderboard import projection  # noqa: F401
