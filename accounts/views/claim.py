"""The question that follows a log-in: is the guest in this browser you?"""

from allauth.account.utils import get_next_redirect_url
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts import claiming, guests
from accounts.models import User


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@login_required
def claim(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    # A page that shows the question does not write its own address, which may hold a live seed.
    asked_on = request.headers.get("Referer", "") if request.method == "POST" else ""
    is_ours = url_has_allowed_host_and_scheme(asked_on, request.get_host())
    onward = get_next_redirect_url(request) or (asked_on if is_ours else "/")
    if request.POST.get("mine") in ("yes", "no"):
        # The first answer holds. The guest may come back to a tab that still asks.
        if guests.ANSWER_KEY not in request.session:
            claiming.answer(request, request.user, request.POST["mine"] == "yes")
        if request.session[guests.ANSWER_KEY] == guests.MINE:
            messages.success(request, _("The guest’s games have joined your account."))
        else:
            messages.success(request, _("The guest’s games are kept apart until you log out."))
    elif guests.unclaimed(request):
        return render(request, "account/claim.html", {"next": onward})
    return HttpResponseRedirect(onward)
