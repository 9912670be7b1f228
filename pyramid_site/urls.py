from django.urls import include, path

from frontend.catalog import catalog
from moderation import admin
from pyramid_site.api import openapi, players

urlpatterns = [
    path("admin/", admin.site.urls),
    path("api/v1/openapi.json", openapi.openapi),
    path("api/v1/me", players.me),
    path("api/v1/me/claim", players.claim),
    path("api/v1/players/<name>", players.profile),
    path("api/v1/", include("games.api.routes")),
    path("catalogs/<language>.js", catalog, name="catalog"),
    path("", include("frontend.language_picker")),
    path("", include("frontend.offline")),
    path("", include("accounts.views")),
    path("", include("moderation.views")),
    path("", include("moderation.clubs")),
    path("", include("matching.urls")),
    path("", include("social.urls")),
    path("", include("practice.urls")),
    path("", include("puzzles.urls")),
    path("", include("solving.urls")),
    path("", include("hosting.views")),
    path("", include("endings.views")),
    path("", include("daily.views")),
    path("", include("leaderboard.api")),
    path("", include("leaderboard.views")),
    path("", include("games.views.urls")),
]

handler400 = "pyramid_site.errors.bad_request"
handler404 = "pyramid_site.errors.not_found"
handler500 = "pyramid_site.errors.server_error"
