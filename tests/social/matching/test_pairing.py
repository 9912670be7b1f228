from hypothesis import given
from hypothesis import strategies as st

from social.matching.pairing import Seeker, pairs


def paired(seekers, blocks=()):
    return sorted(sorted(pair) for pair in pairs([Seeker(*each) for each in seekers], blocks))


def test_nearest_ratings_are_paired_first():
    assert paired([(1, 1200, 1), (2, 1500, 1), (3, 1520, 1), (4, 1900, 1)]) == [[1, 4], [2, 3]]


def test_newcomers_wait_a_moment_for_a_nearer_rating():
    assert paired([(1, 1500, 0.1), (2, 1900, 0.2)]) == []
    assert paired([(1, 1500, 0.1), (2, 1900, 1), (3, 1510, 0)]) == []


def test_one_who_has_waited_chooses_first():
    assert paired([(1, 1500, 0), (2, 1900, 2.5), (3, 1510, 0)]) == [[2, 3]]


@given(
    st.lists(st.tuples(st.integers(1000, 2000), st.floats(1, 9)), max_size=9),
    st.sets(st.tuples(st.integers(0, 8), st.integers(0, 8))),
)
def test_everyone_who_can_be_paired_is_paired_once_and_never_with_a_blocker(seekers, blocks):
    def may_meet(one, other):
        return one != other and not {(one, other), (other, one)} & blocks

    made = paired([(at, *each) for at, each in enumerate(seekers)], blocks)
    taken = [each for pair in made for each in pair]
    assert len(taken) == len(set(taken))
    assert all(may_meet(*pair) for pair in made)
    left = set(range(len(seekers))) - set(taken)
    assert not any(may_meet(one, other) for one in left for other in left)
