"""Asking the site about a deck."""

from urllib.parse import urlsplit

from games.engine import Card, Position, Rules


def ask(client, deck, rules="classic", route="", **more):
    body = {"deck": deck, "rules": rules, **more}
    return client.post(f"/api/v1/solve{route}", body, "application/json")


def link_to(client, deck, rules="classic"):
    url = urlsplit(ask(client, deck, rules, "/link").json()["url"])
    return f"{url.path}?{url.query}"


def dealt(cards, rules="classic"):
    return Position.deal([*map(Card.parse, cards)], Rules.parse(rules))
