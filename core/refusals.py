"""The one way to say no to a player."""

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise


class Refusal(Exception):
    """A request that changed nothing: a stable code, and a lazy sentence with its parameters."""

    def __init__(
        self,
        code: str,
        sentence: StrOrPromise,
        status: int = 400,
        retry_after: int | None = None,
        **parameters: object,
    ) -> None:
        super().__init__(code)
        self.code, self.status, self.retry_after = code, status, retry_after
        self._sentence, self._parameters = sentence, parameters

    @property
    def message(self) -> str:
        """In the language that is active now, so read it at the edge."""
        return self._sentence % self._parameters if self._parameters else str(self._sentence)

    def __str__(self) -> str:
        return self.message


def unavailable() -> Refusal:
    return Refusal("unavailable", _("The server cannot do that just now. Try again."), 503, 1)
