"""A search with no cuts at all, through the engine, and positions small enough for it."""

from games.engine import Position, shuffle
from games.engine.cards import KING


def fewest_moves(start):
    """The length of the shortest win, or ``None`` if there is none."""
    level, seen, moves = [start], set(), 0
    while level:
        if any(position.is_won for position in level):
            return moves
        following = []
        for position in level:
            for move in position.legal_moves():
                after = position.play(move)
                stock = after.left >> after.cursor << after.cursor
                state = after.left, stock, after.rules.passes and after.pass_number
                if state not in seen:
                    seen.add(state)
                    following.append(after)
        level, moves = following, moves + 1
    return None


def late_position(rules, random, face_up=9, pile=10):
    """A deal thinned to about so many cards, at a random point of a random pass."""
    position = Position.deal(shuffle(f"{random.getrandbits(256):064x}", rules.packs), rules)
    cards, size = position.cards, rules.layout.size
    while True:
        in_pile = position.stock
        over_face_up = position.left.bit_count() - len(in_pile) > face_up
        loose = (position.free if over_face_up else ()) + (in_pile if len(in_pile) > pile else ())
        removals = [(at,) for at in loose if cards[at].rank == KING and random.random() < 0.2]
        removals += [
            (a, b) for a in loose for b in loose if a < b and cards[a].rank + cards[b].rank == KING
        ]
        # Pairs within the pile come last, or they would starve the face-up cards.
        removals = [each for each in removals if each[0] < size] or removals
        if not removals:
            break
        position = position._replace(
            left=position.left - sum(1 << at for at in random.choice(removals))
        )
    if position.left.bit_count() > face_up + pile + 2 or not position.left % (1 << rules.to_clear):
        return late_position(rules, random, face_up, pile)
    return position._replace(
        cursor=random.randint(size, rules.deck_size),
        pass_number=random.randint(1, rules.passes or 3),
        seen=rules.deck_size,
    )
