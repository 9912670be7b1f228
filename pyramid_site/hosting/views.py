from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from accounts.players import personal_page
from pyramid_site.hosting import texts


@personal_page
def terms(request: HttpRequest) -> HttpResponse:
    if (written := texts.stored().get("terms")) is None:
        raise Http404
    return render(request, "hosting/terms.html", {"terms": written})


urlpatterns = [path("terms", terms)]
