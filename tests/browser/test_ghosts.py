import re
from datetime import timedelta

from django.db.models import F
from playwright.async_api import expect

from games.deals import pool
from games.models import Game
from games.review import challenges, ghosts
from pyramid_site.workflows.players import close_account
from tests.browser.driving import (
    PHONE,
    at_table,
    button,
    expect_accessible,
    expect_ending,
    open_lobby,
    play,
    resign,
    unfold_other_races,
)
from tests.factories import account, play_moves, pool_deal, session_key_of, win
from tests.games.review.games import paced, won

HOUR_MS = 3_600_000


async def test_friend_races_the_ghost_from_its_link_and_both_see_the_comparison(new_page):
    ada = account("Ada")
    first = paced(won(ada), HOUR_MS)
    line = first.deal.winning_moves
    friend = await new_page(**PHONE)
    await friend.goto(f"/challenge/{first.public_id}")
    await expect(friend.get_by_role("heading", level=1)).to_have_text("Ada challenges you")
    await expect_accessible(friend)
    await button(friend, "Take the challenge").click()
    await at_table(friend)
    await expect(friend.locator("#opponent .rival")).to_have_text("Ada00 of 28Replay")
    await play(friend, line)
    await expect_ending(friend, "You beat Ada")
    await expect(friend.locator("#ending-text")).to_contain_text("Both cleared all 28")
    await friend.get_by_role("link", name="Compare").click()
    await expect(friend.locator(".board:visible")).to_have_count(2)

    challenger = await new_page(session_key_of(ada))
    name = Game.objects.get(challenge=first).user.username
    await challenger.goto(f"/games/{first.public_id}/review")
    await challenger.get_by_role("link", name=name).click()
    await expect(challenger.locator("#contest-title")).to_have_text(f"{name} beat you")


async def test_a_failed_challenge_is_tried_again_against_the_challenger(page):
    first = paced(won(account("Ada")), HOUR_MS)
    win(challenges.start_challenge(account("Ben"), first.public_id, "test"))
    await page.goto(f"/challenge/{first.public_id}")
    await button(page, "Take the challenge").click()
    await at_table(page)
    await resign(page)
    await expect_ending(page, "Ada beat you")
    await expect(page.locator("#ending-text")).to_contain_text("You are 2nd of 2 who answered.")
    await button(page, "Try again").click()
    await expect(page.locator(".table-foot")).to_contain_text("Second try")
    assert first.answers.count() == 3


async def test_challenge_whose_setter_has_left_has_an_ordinary_ending(page):
    first = won(ada := account("Ada"))
    await page.goto(f"/challenge/{first.public_id}")
    await button(page, "Take the challenge").click()
    await at_table(page)
    close_account(ada)
    await resign(page)
    await expect_ending(page, "You gave up")


async def test_clearing_after_the_computer_is_shown_as_a_loss(new_page):
    ada, deal = account("Ada"), pool_deal()
    game = ghosts.start_against_computer(ada, pool.CLASSIC, "swift", "test")
    run = {"points": [[0, 0], [90_000, 28]], "status": "won", "time_ms": 90_000}
    Game.objects.update(started_at=F("started_at") - timedelta(minutes=2), run=run)
    play_moves(game, deal.line.split()[:-1])
    page = await new_page(session_key_of(ada))
    await page.goto(f"/games/{game.public_id}")
    await play(page, deal.line.split()[-1:])
    await expect_ending(page, "The computer beat you")
    await expect(page.locator("#ending")).not_to_have_class(re.compile("won"))


async def test_ghost_moves_on_the_clock_of_the_game_and_survives_a_reload(page):
    first = paced(won(account("Ada")), HOUR_MS)
    await page.goto(f"/challenge/{first.public_id}")
    await button(page, "Take the challenge").click()
    await at_table(page)
    answer = Game.objects.filter(challenge=first)
    answer.update(started_at=F("started_at") - timedelta(hours=20.5))
    await page.reload()
    cleared = first.deal.position.after(first.deal.winning_moves[:20]).cleared
    await expect(page.locator("#opponent .rival .duel-count")).to_have_text(str(cleared))


async def test_computer_is_plainly_labelled_and_wins_if_the_player_gives_up(page):
    await page.goto("/")
    await unfold_other_races(page)
    await page.get_by_role("button", name="Gentle").click()
    await at_table(page)
    await expect(page.locator("#opponent .rival")).to_have_text(
        re.compile("Computer.*Gentle \\(1370")
    )
    await resign(page)
    await expect_ending(page, "The computer beat you")
    await page.get_by_role("link", name="Review").click()
    await expect(page.locator(".legend bdi")).to_have_text(["You", "Computer"])
    await expect(page.locator(".board:visible")).to_have_count(2)
    await page.go_back()
    await button(page, "Race it again").click()
    await at_table(page)
    await expect(page.locator("#ending")).to_be_hidden()
    assert [game.pace for game in Game.objects.all()] == ["gentle", "gentle"]


async def test_host_plays_now_and_a_late_friend_gets_the_challenge(page, new_page):
    deal = pool_deal()
    link = await open_lobby(page)
    friend = await new_page()
    await friend.goto(link)
    await expect(button(friend, "Join the race")).to_be_visible()
    await button(page, "Play first, and send it").click()
    await at_table(page)
    await expect(friend.get_by_role("heading", level=1)).to_contain_text("is not open yet")
    await play(page, deal.line.split())
    await expect_ending(page, "Your first win!")
    await button(friend, "Take the challenge").click()
    await at_table(friend)
    assert Game.objects.filter(deal=deal).count() == 2
