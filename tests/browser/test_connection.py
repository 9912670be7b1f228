"""No move is lost, whatever happens between the table and the server."""

from playwright.async_api import expect

from moderation import acts
from tests.browser.driving import (
    at_table,
    button,
    card,
    expect_ending,
    play,
    resign,
    start_game,
    stock_short_deal,
    stored_moves,
)
from tests.browser.network import Network
from tests.factories import account, session_key_of
from tests.moderation.staff import moderator


async def test_reload_and_a_second_tab_carry_on_the_same_game(page):
    line = stock_short_deal().line.split()
    await start_game(page)
    await play(page, line[:5])
    await page.reload()
    await expect(page.locator("#moves")).to_have_text("5")

    tab = await page.context.new_page()
    await tab.goto(page.url)
    await expect(tab.locator("#moves")).to_have_text("5")
    await play(tab, line[5:10])
    await expect(page.locator("#moves")).to_have_text("10")
    await play(page, line[10:])
    for each in (page, tab):
        await expect_ending(each, "Your first win!")


async def test_move_that_another_tab_got_in_ahead_of_is_taken_back(page):
    deal = stock_short_deal()
    removal = next(move for move in deal.position.legal_moves() if move.positions)
    network = await Network().attach(page)
    await start_game(page)
    tab = await page.context.new_page()
    await tab.goto(page.url)
    await at_table(tab)

    await network.cut()
    await play(page, [removal])
    await expect(card(page, removal.positions[0])).to_be_hidden()
    await play(tab, ["draw", "draw"])
    await stored_moves(2)
    network.mend()
    await expect(page.locator("#trouble")).to_contain_text("Another tab moved first")
    await expect(card(page, removal.positions[0])).to_be_visible()
    await play(page, [removal])
    assert await stored_moves(3) == ["draw", "draw", str(removal)]


async def test_moves_outlive_a_dropped_socket_a_dead_one_and_a_reload(page):
    stock_short_deal()
    network = await Network().attach(page)
    await page.clock.install()
    await start_game(page)
    trouble = page.locator("#trouble")

    network.loses_received = True
    await play(page, ["draw"])
    await network.cut()
    await play(page, ["draw"] * 2)
    await expect(trouble).to_contain_text("Reconnecting")
    await expect(page.locator("#moves")).to_have_text("3")
    network.mend()
    await stored_moves(3)
    await expect(trouble).to_be_empty()

    # Still open, but nothing gets through: only unanswered pings can tell.
    network.loses_sent = True
    await play(page, ["draw"])
    await page.clock.run_for(15_000)
    network.mend()
    await page.clock.run_for(15_000)
    await stored_moves(4)

    await network.cut()
    await play(page, ["draw"])
    await page.reload()
    network.mend()
    assert await stored_moves(5) == ["draw"] * 5
    await expect(card(page, 32).locator("[data-rank]")).to_be_visible()


async def played_offline_and_closed(page, url, moves, resigns=False):
    tab = await page.context.new_page()
    network = await Network().attach(tab)
    network.down = True
    await tab.goto(url)
    await play(tab, moves)
    if resigns:
        await resign(tab)
    await tab.close()


async def test_moves_and_a_resignation_outlive_their_tab_or_the_table_says_why_not(page):
    deal = stock_short_deal()
    removal = next(move for move in deal.position.legal_moves() if move.positions)
    await start_game(page)
    await played_offline_and_closed(page, page.url, [removal])
    await play(page, ["draw"])
    await stored_moves(1)
    await page.reload()
    await expect(page.locator("#trouble")).to_contain_text("Another tab moved first")

    await played_offline_and_closed(page, page.url, ["draw"] * 6, resigns=True)
    await page.reload()
    await expect_ending(page, "You gave up")
    assert await stored_moves(7) == ["draw"] * 7
    assert await page.evaluate("Object.keys(localStorage).filter(key => /unsent/.test(key))") == []


async def test_lost_resignation_is_sent_again_and_no_socket_is_tried_on_an_absent_server(page):
    stock_short_deal()
    network = await Network().attach(page)
    await start_game(page)
    await play(page, ["draw"])
    await stored_moves(1)
    network.loses_sent = True
    await resign(page)
    await expect(page.locator("#resigning")).to_be_visible()

    await page.route("**/healthz", lambda route: route.abort())
    await network.cut()
    for _ in range(2):
        await page.wait_for_event("requestfailed", lambda request: "healthz" in request.url)
    assert network.refused == 1
    network.mend()
    await page.unroute("**/healthz")
    await expect_ending(page, "You gave up")


async def test_moves_put_off_by_the_server_are_resent_and_illegal_ones_dropped(bare_page):
    sent, kept = await bare_page.evaluate("""async () => {
        const {MoveQueue} = await import("/static/js/live/move-queue.js");
        const game = {id: "a", cards: [], moves: [], status: "playing"};
        const sent = [];
        await new Promise((resent) => {
            const send = ({seq}) => sent.push(seq) > 4 && resent();
            window.queue = new MoveQueue(null, game, {send});
            ["draw", "draw", "21"].forEach((move) => queue.play(move));
            for (const [seq, code] of [[1, "unavailable"], [2, "stale"], [3, "illegal_move"]]) {
                queue.receive({type: "rejected", seq, code}, false);
                queue.receive({type: "state", game}, false);
            }
        });
        return [sent, queue.moves];
    }""")
    assert (sent, kept) == ([1, 2, 3, 1, 2], ["draw", "draw"])


async def test_taps_answer_at_once_and_win_with_300_ms_of_delay(page):
    line = stock_short_deal().line.split()
    await Network(delay=0.15).attach(page)
    await start_game(page)
    # Read in the same task as the click, before any frame could have come back.
    first_draw = line.index("draw")
    await play(page, line[:first_draw])
    shown = await page.evaluate("""() => {
        document.querySelector("[data-turn]").click();
        return document.querySelector("#moves").textContent;
    }""")
    assert shown == str(first_draw + 1)
    await play(page, line[first_draw + 1 :])
    await expect_ending(page, "Your first win!")
    assert await stored_moves(len(line)) == line


async def test_ban_stops_an_open_table_and_says_why(new_page):
    ann = account("Ann")
    stock_short_deal()
    page = await new_page(session_key_of(ann))
    await start_game(page)
    acts.ban(ann, moderator(), "Played with a solver", None)
    await expect(page.locator("#trouble")).to_contain_text("Played with a solver")


async def test_logging_out_in_another_tab_takes_the_table_away(new_page):
    stock_short_deal()
    page = await new_page(session_key_of(account("Ann")))
    await start_game(page)
    tab = await page.context.new_page()
    await tab.goto("/accounts/logout/")
    await button(tab, "Log out").click()
    await expect(page.get_by_text("Only its player can see a game")).to_be_visible()
