"""English text that remembers how it was made, so that the site can translate it later."""

from gettext import NullTranslations
from typing import Any, Self

ENGLISH = NullTranslations()


class Phrase(str):
    """A sentence or a name. It takes gettext's or ngettext's arguments, then its parameters.

    >>> phrase = Phrase("There is no card at position %(at)d.", at=99)
    >>> phrase, phrase.message, phrase.parameters
    ('There is no card at position 99.', ('There is no card at position %(at)d.',), {'at': 99})
    """

    message: tuple[Any, ...]
    parameters: dict[str, object]

    def __new__(cls, *message: str | int, **parameters: object) -> Self:
        phrase = super().__new__(cls, _render(ENGLISH, message, parameters))
        phrase.message, phrase.parameters = message, parameters
        return phrase

    def translated(self, catalogue: Any) -> str:
        """In the language of anything that has ``gettext`` and ``ngettext``."""
        return _render(catalogue, self.message, self.parameters)


# The names that makemessages looks for.
gettext = ngettext = Phrase


def _render(catalogue: Any, message: tuple[Any, ...], parameters: dict[str, object]) -> str:
    text: str = catalogue.ngettext(*message) if len(message) > 1 else catalogue.gettext(*message)
    values = {
        name: value.translated(catalogue) if isinstance(value, Phrase) else value
        for name, value in parameters.items()
    }
    return text % values if values else text
