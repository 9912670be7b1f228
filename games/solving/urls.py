from django.urls import path

from games.solving import api, views

urlpatterns = [
    path("solve", views.solve, name="solve"),
    path("solve/play", views.play),
    path("api/v1/solve", api.solve),
    path("api/v1/solve/link", api.link),
    path("api/v1/solve/hint", api.hint),
]
