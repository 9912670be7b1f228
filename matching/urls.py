from django.urls import path

from matching import views

urlpatterns = [
    path("api/v1/match", views.match),
    path("api/v1/games/<public_id>/rating", views.game_rating),
    path("leaderboard/ratings", views.rating_board),
]
