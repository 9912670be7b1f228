from django.shortcuts import redirect
from django.urls import include, path

from moderation import admin
from pyramid_site.api import openapi, players
from pyramid_site.hosting import admin as hosting
from pyramid_site.hosting import alarms

admin.site.owner_pages["texts"] = (hosting.HEADING, hosting.edit)
admin.site.owner_pages["hold"] = ("Hold an event", lambda site, request: redirect("/events/new"))
admin.site.watch = alarms.for_staff

urlpatterns = [
    path("admin/", admin.site.urls),
    path("api/v1/openapi.json", openapi.openapi),
    path("api/v1/me", players.me),
    path("api/v1/me/claim", players.claim),
    path("api/v1/players/<name>", players.profile),
    path("", include("pyramid_site.hosting.views")),
    path("", include("leaderboard.ratings.urls")),
    path("", include("frontend.urls")),
    path("", include("moderation.views")),
    path("", include("moderation.appeals")),
    path("", include("moderation.clubs")),
    path("", include("social.urls")),
    path("", include("leaderboard.api")),
    path("", include("games.api")),
    path("", include("games.practice.urls")),
    path("", include("games.puzzles.urls")),
    path("", include("games.review.api")),
    path("", include("games.rule_sets.api")),
    path("", include("games.solving.urls")),
    path("", include("accounts.urls")),
]

handler400 = "pyramid_site.errors.bad_request"
handler404 = "pyramid_site.errors.not_found"
handler500 = "pyramid_site.errors.server_error"
