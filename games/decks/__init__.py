"""Reads decks from text as people type or export it."""

from games.decks.reader import Deck, read_decks
from games.decks.text import DeckFileError, as_text

__all__ = ["Deck", "DeckFileError", "as_text", "read_decks"]
