"""What every route of the API shares: its methods, a typed body and a JSON answer."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Literal, TypeVar

import msgspec
from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse, RawPostDataException
from django.utils.translation import gettext_lazy as _

from core.refusals import Refusal

View = Callable[..., HttpResponse]
B = TypeVar("B", bound=msgspec.Struct)


def endpoint(*methods: Literal["GET", "POST", "DELETE"]) -> Callable[[View], View]:
    allowed = (*methods, "HEAD") if "GET" in methods else methods

    def decorate(view: View) -> View:
        @wraps(view)
        def checked(request: HttpRequest, **arguments: str) -> HttpResponse:
            if request.method in allowed:
                return view(request, **arguments)
            message = _("Use %(method)s here.") % {"method": methods[0]}
            response = answer({"code": "bad_method", "message": message}, 405)
            response["Allow"] = ", ".join(allowed)
            return response

        return checked

    return decorate


def body(request: HttpRequest, shape: type[B]) -> B:
    """The request's JSON. No body at all reads as an empty object."""
    try:
        return msgspec.json.decode(request.body or b"{}", type=shape)
    except RequestDataTooBig:
        raise Refusal("too_large", _("The request's body is too large."), 413) from None
    except RawPostDataException:
        raise Refusal("malformed", _("Send the body as JSON, not as a form.")) from None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as fault:
        sentence = _("The body cannot be read: %(cause)s")
        raise Refusal("malformed", sentence, cause=str(fault)[:200]) from None


def answer(content: Any, status: int = 200) -> HttpResponse:
    return HttpResponse(
        msgspec.json.encode(content),
        status=status,
        content_type="application/json",
        headers={"Cache-Control": "no-store"},
    )
