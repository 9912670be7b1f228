from django.urls import path, re_path
from django.views.generic import TemplateView

from games.views import account, claim, home, how_to_play, practice, review, settings, table

urlpatterns = [
    path("", home.home, name="home"),
    path("fairness", TemplateView.as_view(template_name="fairness.html"), name="fairness"),
    path("games/<public_id>", table.game, name="game"),
    path("games/<public_id>/shuffle", table.shuffle, name="shuffle"),
    path("games/<public_id>/review", review.review, name="review"),
    path("challenge/<public_id>", review.challenge, name="challenge"),
    path("races", table.race_by_typed_code, name="race-code"),
    path("races/<code>", table.race, name="race"),
    path("practice", practice.practice, name="practice"),
    path("how-to-play", how_to_play.how_to_play, name="how-to-play"),
    path("settings", settings.page, name="settings"),
    path("api/v1/me/settings", settings.api),
    re_path(r"^accounts/games\.(?P<extension>csv|json)\Z", account.download),
    path("accounts/claim/", claim.claim, name="claim"),
    path("accounts/delete/", account.delete),
]
