"""What every route of the API shares: its methods, a typed body and a typed JSON answer.

A view's annotations are its description: the OpenAPI document is made from them.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any, Generic, Literal, NamedTuple, TypedDict, TypeVar, get_args, get_type_hints

import msgspec
from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse, RawPostDataException
from django.utils.translation import gettext_lazy as _

from core.refusals import Refusal

View = Callable[..., HttpResponse]
B = TypeVar("B", bound=msgspec.Struct)
T = TypeVar("T")


class Error(TypedDict):
    """A refusal, which changed nothing. The code never changes; the message is for a player."""

    code: str
    message: str


class Answer(HttpResponse, Generic[T]):
    def __init__(self, content: T, status: int = 200) -> None:
        encoded, headers = msgspec.json.encode(content), {"Cache-Control": "no-store"}
        super().__init__(encoded, status=status, content_type="application/json", headers=headers)


class Body(Generic[B]):
    """A view gets one by taking ``sent: Body[Shape]``."""

    def __init__(self, request: HttpRequest, shape: type[B]) -> None:
        self._request, self._shape = request, shape

    def read(self) -> B:
        """No body at all reads as an empty object."""
        try:
            return msgspec.json.decode(self._request.body or b"{}", type=self._shape)
        except RequestDataTooBig:
            raise Refusal("too_large", _("The request's body is too large."), 413) from None
        except RawPostDataException:
            raise Refusal("malformed", _("Send the body as JSON, not as a form.")) from None
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as fault:
            sentence = _("The body cannot be read: %(cause)s")
            raise Refusal("malformed", sentence, cause=str(fault)[:200]) from None


class Signature(NamedTuple):
    methods: tuple[str, ...]
    query: tuple[str, ...]
    takes: type[msgspec.Struct] | None
    gives: dict[int, Any]
    """By status."""


def endpoint(
    *methods: Literal["GET", "POST", "DELETE"],
    statuses: tuple[int, ...] = (200,),
    query: tuple[str, ...] = (),
) -> Callable[[View], View]:
    """A view that returns ``Answer[A] | Answer[B]`` lists a status for each, in that order."""
    allowed = (*methods, "HEAD") if "GET" in methods else methods

    def decorate(view: View) -> View:
        hints = get_type_hints(view, include_extras=True)
        takes = get_args(hints["sent"])[0] if "sent" in hints else None
        shapes = get_args(hints["return"])
        shapes = (
            tuple(get_args(each)[0] for each in shapes) if shapes[1:] else shapes * len(statuses)
        )

        @wraps(view)
        def checked(request: HttpRequest, **arguments: object) -> HttpResponse:
            if request.method in allowed:
                return view(request, **arguments, **{"sent": Body(request, takes)} if takes else {})
            message = _("Use %(method)s here.") % {"method": methods[0]}
            response = Answer(Error(code="bad_method", message=message), 405)
            response["Allow"] = ", ".join(allowed)
            return response

        gives = dict(zip(statuses, shapes, strict=True))
        checked.__dict__["signature"] = Signature(methods, query, takes, gives)
        return checked

    return decorate


def signature_of(view: Callable[..., object]) -> Signature | None:
    return getattr(view, "signature", None)
