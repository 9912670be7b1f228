from django.apps import AppConfig


class ModerationConfig(AppConfig):
    name = "moderation"

    def ready(self) -> None:
        # Imported for its signal receivers.
        from moderation import flags  # noqa: F401
