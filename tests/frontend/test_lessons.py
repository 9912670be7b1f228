"""What How to play says of its cards is true of them."""

import pytest

from frontend.views.lessons import FIRST_GAMES, OPENING, OPENING_SEED
from games.engine import RULE_SETS, Move, Position, shuffle
from games.engine.cards import PACK
from games.solver import solve


def winning_lines(position, stock_ends):
    if position.is_won:
        yield []
        return
    for move in position.legal_moves():
        if move.positions or position.stock[0] < stock_ends:
            for rest in winning_lines(position.play(move), stock_ends):
                yield [str(move), *rest]


@pytest.mark.parametrize("name", ["tri-peaks", "golf"])
def test_guided_cousin_is_won_only_as_taught_and_every_slip_has_its_words(name):
    game = FIRST_GAMES[name]
    named = game.cards.split()
    pack = {str(card): card for card in PACK}
    position = Position.deal([pack.pop(card) for card in named] + [*pack.values()], game.rules)
    taught = [move for each in game.lessons for move in ["draw"] * bool(each.wait) + [each.move]]
    assert list(winning_lines(position, len(named))) == [taught]

    for lesson in game.lessons:
        if lesson.wait:
            assert list(map(str, position.legal_moves())) == ["draw"]
            position = position.play(Move.parse("draw"))
        others = set(map(str, position.legal_moves())) - {lesson.move, "draw"}
        assert bool(others) == bool(lesson.astray)
        position = position.play(Move.parse(lesson.move))


def test_worked_opening_is_legal_winnable_and_as_described():
    positions = [Position.deal(shuffle(OPENING_SEED), RULE_SETS["classic"])]
    for step in OPENING:
        positions.append(positions[-1].after(map(Move.parse, step.moves)))
    cards, slots = list(map(str, positions[0].cards)), positions[0].rules.layout.slots

    def over(at):
        direct = {cover for cover in range(28) if slots[at].covers >> cover & 1}
        return direct.union(*map(over, direct))

    def of_rank(rank, among=range(28)):
        return {cards[at] for at in among if cards[at][0] == rank}

    def under(card):
        return [at for at in range(28) if cards.index(card) in over(at)]

    assert [{cards[at] for at in step.ringed} for step in OPENING] == [
        {"KC"},
        {"7C", "7D", "7H", "7S", "6C", "6D", "6S"},
        {"6S", "7H"},
        {"6D", "7D"},
        {"7C", "6C"},
        {"4S", "9S"},
        set(),
    ]
    assert (len(of_rank("7")), len(of_rank("6"))) == (4, 3)
    assert of_rank("7", over(cards.index("6S"))) == {"7C", "7D"}
    assert of_rank("7", under("6S")) == {"7S"}
    assert of_rank("7", under("6D")) == {"7C", "7S"}
    assert of_rank("9", under("4S")) == of_rank("9") == {"9C", "9D", "9H"}
    assert solve(positions[3].play(Move.parse("21+24"))).verdict == "unwinnable"
    assert list(map(str, positions[4].play(Move.parse("15+24")).legal_moves())) == ["draw"]
    assert (positions[-1].cleared, solve(positions[-1]).verdict) == (6, "winnable")
