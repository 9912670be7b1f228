from django.urls import include, path
from django.views.generic import TemplateView

from frontend.views import (
    boards,
    catalog,
    daily,
    ending,
    home,
    how_to_play,
    language,
    review,
    settings,
    statistics,
    table,
)

urlpatterns = [
    path("", home.home, name="home"),
    path("tri-peaks", home.home, {"game": "tri-peaks"}),
    path("golf", home.home, {"game": "golf"}),
    path("", include("frontend.finding.views")),
    path("", include("frontend.views.offline")),
    path("catalogs/<language>.js", catalog.catalog, name="catalog"),
    path("language", language.language),
    path("fairness", TemplateView.as_view(template_name="fairness.html"), name="fairness"),
    path("daily", daily.page),
    path("daily/<date>", daily.page),
    path("games/<public_id>", table.game, name="game"),
    path("games/<public_id>/shuffle", table.shuffle, name="shuffle"),
    path("games/<public_id>/review", review.review, name="review"),
    path("challenge/<public_id>", review.challenge, name="challenge"),
    path("races", table.race_by_typed_code, name="race-code"),
    path("races/<code>", table.race, name="race"),
    path("races/<code>/results.csv", table.results),
    path("leaderboard", boards.page),
    path("leaderboard/<kind>", boards.page),
    path("stats", statistics.own_statistics),
    path("players/<name>", statistics.profile),
    path("how-to-play", how_to_play.how_to_play, name="how-to-play"),
    path("settings", settings.page, name="settings"),
    path("api/v1/me/settings", settings.api),
    path("api/v1/games/<public_id>/ending", ending.ending),
]
