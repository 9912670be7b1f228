from django.urls import path

from games.puzzles import views

urlpatterns = [
    path("api/v1/puzzles", views.next_puzzle),
    path("api/v1/puzzles/<public_id>", views.puzzle),
    path("api/v1/puzzles/<public_id>/moves", views.moves),
    path("puzzles", views.page, name="puzzles"),
    path("puzzles/streak", views.page, {"mode": "streak"}, name="puzzle-streak"),
    path("puzzles/mistakes", views.page, {"mode": "mistakes"}, name="mistakes"),
    path("puzzles/<public_id>", views.shared_page, name="puzzle"),
]
