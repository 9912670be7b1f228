from django.apps import AppConfig


class SocialConfig(AppConfig):
    name = "social"

    def ready(self) -> None:
        # Imported for their signal receivers.
        from social import audit, greeting, inbox, players  # noqa: F401
