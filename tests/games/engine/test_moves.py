import pytest

from games.engine import Card, IllegalMove, Move, Position, Rules
from tests.factories import deck_with


def table(placed, rules="classic", only=None):
    """A position with chosen cards; with ``only``, every other position is already gone."""
    position = Position.deal([*map(Card.parse, deck_with(placed).split())], Rules.parse(rules))
    return position if only is None else position._replace(left=sum(1 << at for at in only))


def play(position, line):
    return position.after(map(Move.parse, line.split()))


def test_a_pair_scores_twenty_and_a_king_ten():
    position = play(table({21: "KC", 22: "6C", 28: "7C"}), "21 draw 28+22")
    assert (position.score, position.cleared, position.waste) == (30, 2, ())


@pytest.mark.parametrize("gone", ["", "21", "22"])
@pytest.mark.parametrize(("card", "move"), [("KH", "15"), ("6C", "15+27")])
def test_a_card_under_one_cover_or_two_cannot_be_taken(gone, card, move):
    position = play(table({15: card, 21: "KC", 22: "KD", 27: "7C"}), gone)
    with pytest.raises(IllegalMove, match="still covered"):
        play(position, move)


def test_only_overlap_pairs_a_card_with_its_last_cover():
    placed = {15: "6C", 21: "7C", 22: "KD"}
    assert play(table(placed, "classic,overlap"), "22 15+21").cleared == 3
    for rules, line in [("classic", "22 15+21"), ("classic,overlap", "15+21")]:
        with pytest.raises(IllegalMove, match="6 of clubs is still covered"):
            play(table(placed, rules), line)


def test_a_refusal_tells_nothing_of_a_face_down_card():
    for hidden in ("7C", "KC", "2C"):
        for move in ("21+28", "28"):
            with pytest.raises(IllegalMove, match=r"^That card is still in the stock\.$"):
                play(table({21: "6C", 28: hidden}), move)


def test_with_no_stock_card_left_there_is_nothing_to_draw_or_recycle():
    position = table({0: "KC"}, only=[0])
    assert position.legal_moves() == [Move.parse("0")]
    with pytest.raises(IllegalMove, match="stock is empty"):
        play(position, "draw")
    with pytest.raises(IllegalMove, match="waste is empty"):
        play(position, "recycle")


@pytest.mark.parametrize("stock", [(51,), (28,), (30, 51), (28, 29)])
def test_the_last_one_or_two_cards_draw_recycle_and_pair_in_order(stock):
    position = table({0: "6C", stock[-1]: "7C"}, only=[0, *stock])
    drawn = play(position, "draw " * len(stock))
    assert (drawn.stock, drawn.waste) == ((), stock)
    again = play(drawn, "recycle")
    assert (again.stock, again.waste, again.pass_number) == (stock, (), 2)
    assert play(again, "draw " * len(stock) + f"0+{stock[-1]}").is_won


def test_last_waste_card_can_still_win_on_the_final_pass():
    position = play(table({0: "6C", 51: "7C"}, "one-pass", only=[0, 51]), "draw")
    assert not position.is_stuck
    with pytest.raises(IllegalMove, match="last pass"):
        play(position, "recycle")
    assert play(position, "0+51").is_won


def test_an_open_stock_shows_its_top_card_which_pairs_with_the_waste():
    position = table({28: "6C", 29: "7C"}, "microsoft")
    assert position.visible[28:30] == (Card.parse("6C"), None)
    position = play(position, "draw 28+29")
    assert (position.seen, position.stock[0], position.cleared) == (31, 30, 0)


def test_of_three_cards_drawn_only_the_last_is_playable():
    position = play(table({29: "KC", 30: "KD"}, "tuts-tomb"), "draw")
    assert (position.waste, position.seen) == ((28, 29, 30), 31)
    with pytest.raises(IllegalMove, match="not on top of the waste"):
        play(position, "29")
    assert play(position, "30 29").waste == (28,)


def test_giza_columns_are_open_and_their_tops_pair_with_each_other():
    position = table({44: "6C", 51: "7C", 36: "KC"}, "giza")
    assert None not in position.visible
    assert position.free == (*range(21, 28), *range(44, 52))
    assert play(position, "44+51 36").cleared == 3


@pytest.mark.parametrize(("recycles", "bonus"), [(0, 50), (1, 35), (2, 20)])
def test_par_earns_the_bonus_of_the_pass_it_was_cleared_on(recycles, bonus):
    position = play(table({0: "KC"}, "par", only=[0, 28, 29]), "draw draw recycle " * recycles)
    assert position.score == -3
    assert play(position, "0").score == bonus - 2


def test_par_keeps_its_bonus_through_later_passes():
    position = table({0: "KC", 28: "KD"}, "par", only=[0, 28])
    assert play(position, "0 draw recycle 28").score == 50


@pytest.mark.parametrize("text", ["", "DRAW", "1+", "1+2+3", "-1", "01", " 1", "1\n", "\u0661"])
def test_a_move_has_one_way_to_be_written(text):
    with pytest.raises(ValueError, match="is not a move"):
        Move.parse(text)
