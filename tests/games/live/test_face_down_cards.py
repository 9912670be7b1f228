"""Nothing that the server sends holds a card of Tri-Peaks before that card has turned."""

import json
import re

from games.engine import Move
from games.engine.cards import PACK
from tests.clients import Player, racing
from tests.factories import pool_deal

_CARD = re.compile(r'"([2-9ATJQK][CDHS])"')


def cards_in(text):
    """Those that it spells as the protocol does, or names in words."""
    return {*_CARD.findall(text), *(str(card) for card in PACK if card.name in text)}


def face_up(position):
    """From the rules, and not from the engine's own mask."""
    slots, gone = position.rules.layout.slots, ~position.left
    turned = [at for at, slot in enumerate(slots) if slot.covers & gone == slot.covers]
    return {at: str(position.cards[at]) for at in [*turned, *range(28, position.cursor)]}


def assert_shows(game, position):
    assert {at: card for at, card in enumerate(game["cards"]) if card} == face_up(position)


def assert_no_leak(socket, position):
    assert cards_in(json.dumps(socket.heard)) <= {*face_up(position).values()}


async def test_every_frame_of_a_race_and_its_rematch_holds_only_cards_that_have_turned(server):
    deal, me, other = pool_deal("tri-peaks"), Player(server.url), Player(server.url)
    race, own, rival = await racing(me, other, "tri-peaks")
    tab, watcher = await me.race_socket(race), await Player(server.url).race_socket(race)
    game, position = await own.game_where(), deal.position
    assert_shows(game, position)
    assert len(face_up(position)) == 11

    for seq, move in enumerate(deal.winning_moves, 1):
        if seq in (1, 12):
            for at in set(range(52)) - face_up(position).keys():
                assert (await own.move(seq, at))["code"] == "illegal_move"
            assert (await own.move(seq, Move.removal(0, 27)))["code"] == "illegal_move"
            paths = [f"/{at}games/{game['id']}" for at in ("", "api/v1/")]
            paths += [f"/games/{game['id']}/{page}" for page in ("shuffle", "review")]
            paths += [f"/races/{race['code']}", f"/challenge/{game['id']}", "/accounts/games.json"]
            for path in paths:
                mine, theirs = (await me.get(path)).text, (await other.get(path)).text
                assert cards_in(mine) <= {*face_up(position).values()}, path
                assert cards_in(theirs) <= {*face_up(deal.position).values()}, path
                assert deal.seed not in mine + theirs
            assert_shows((await me.race_socket(race)).first["game"], position)
        assert_no_leak(own, position)
        before, position = position, position.play(move)
        turned = dict(face_up(position).items() - face_up(before).items())
        ack, again = await own.move(seq, move), await own.move(seq, move)
        assert ack["revealed"] == again["revealed"] == {str(at): turned[at] for at in turned}
        assert_shows(await tab.game_where(lambda game, n=seq: len(game["moves"]) == n), position)
        assert_no_leak(tab, position)

    assert (ack["status"], ack["score"]) == ("won", position.score)
    for socket in (rival, watcher):
        assert (await socket.race_where(lambda race: race["winner"] == 0))["to_clear"] == 28
    assert_no_leak(rival, deal.position)
    assert not cards_in(json.dumps(watcher.heard))

    dealt = pool_deal("tri-peaks").position
    await own.send("follow")
    await own.next("state")
    own.heard.clear()
    for socket in (own, rival):
        await socket.send("rematch")
    assert_shows(await own.game_where(lambda game: game["race"] != race["code"]), dealt)
