from django.db import models


class SiteText(models.Model):
    """Plain text that the owner wrote. There is a row only while there is something to say."""

    class Name(models.TextChoices):
        ANNOUNCEMENT = "announcement"
        TERMS = "terms"

    name = models.CharField(primary_key=True, max_length=20, choices=Name)
    text = models.TextField()
    changed_at = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return self.name
