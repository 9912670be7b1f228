from games.analysis.reasons import why_lost, why_unwinnable
from games.engine import Card, Move, Position, Rules
from tests.factories import deck_with


def table(placed, rules="classic", only=None, drawn=0):
    """A deck with some cards placed, and perhaps all but some positions gone."""
    position = Position.deal([*map(Card.parse, deck_with(placed).split())], Rules.parse(rules))
    if only:
        position = position._replace(left=sum(1 << at for at in only))
    return position.after([Move.parse("draw")] * drawn)


def test_last_partner_is_named_with_the_card_that_needed_it():
    placed = {3: "7S", 6: "6H", 20: "7D", 28: "6C"}
    reason = why_lost(table(placed, only=placed, drawn=1), Move.parse("20+28"))
    assert reason.translated() == (
        "That was the last 6 within reach, and the 7 in row 3 still needed one. "
        "The other 6 lies on top of it, and must go first."
    )
    assert (reason.cards, reason.partners) == ((3,), (6,))


def test_partner_between_two_cards_is_not_said_to_cover_both():
    placed = {1: "9H", 7: "4C", 23: "9D", 27: "9S", 28: "4H", 29: "4S", 30: "9C"}
    reason = why_lost(table(placed, only=placed, drawn=1), Move.parse("27+28"))
    assert reason.translated().endswith(
        "The other 4 lies between them, on top of one and under another."
    )


def test_two_cards_that_hold_each_others_partner_are_named():
    placed = {3: "6S", 5: "9S", 6: "4H", 9: "7H", 21: "6D", 28: "7C", 29: "KC"}
    reason = why_lost(table(placed, only=placed, drawn=1), Move.parse("21+28"))
    assert reason.translated().startswith(
        "After that, the 4 in row 4 and the 7 in row 4 block each other."
    )


def test_buried_card_is_shown_with_its_four_partners():
    reason = why_unwinnable(table({0: "7S", 1: "6C", 7: "6D", 12: "6H", 25: "6S"}))
    assert (
        reason.translated()
        == "The 7 at the peak is buried: every 6 has to go before it comes free."
    )
    assert (reason.cards, reason.partners) == ((0,), (1, 7, 12, 25))


def test_card_is_not_buried_by_a_partner_that_it_may_overlap():
    placed = {0: "7S", 1: "6C"}
    assert why_unwinnable(table(placed, only=placed)).cards == (0,)
    assert why_unwinnable(table(placed, "classic,overlap", only=placed)) is None


def test_draw_on_the_last_pass_says_that_nothing_comes_round_again():
    placed = {0: "7S", 28: "6C", 29: "2C"}
    reason = why_lost(table(placed, "one-pass", only=placed, drawn=1), Move.parse("draw"))
    assert "On the last pass" in reason.translated()
