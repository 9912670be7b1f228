"""A season of rated races, by the site's own rules for pairing, points and newcomers."""

from dataclasses import dataclass, field

from benchmarks.ratings.world import World
from games.computer import levels
from leaderboard.ratings import newcomers, skill
from social.matching import pairing

# How many are in the queue together.
QUEUE = 4


@dataclass
class Raced:
    opponent: int | None
    cards: int
    won: bool
    opponents_cards: int
    against_newcomer: bool
    paid: float
    withheld: float


@dataclass
class Account:
    rating: skill.Skill = field(default_factory=skill.Skill)
    races: list[Raced] = field(default_factory=list)
    is_regular: bool = False
    is_flagged: bool = False

    @property
    def against_newcomers(self) -> list[Raced]:
        return [race for race in self.races if race.against_newcomer]

    @property
    def is_listed(self) -> bool:
        return newcomers.is_enough(r.opponent for r in self.races if not r.against_newcomer)


class Season:
    def __init__(self, world: World, guards_newcomers: bool = True) -> None:
        self.world, self._guards_newcomers = world, guards_newcomers
        self.accounts = [Account(is_regular=not guards_newcomers) for _ in world.players]

    @property
    def ratings(self) -> list[float]:
        return [account.rating.mu for account in self.accounts[: len(self.world.players)]]

    def play_round(self, share_alone: float = 0) -> None:
        """Everyone races once, and this share of them finds nobody there."""
        world, count = self.world, len(self.world.players)
        order = world.random.sample(range(count), count)
        alone = int(count * share_alone) // QUEUE * QUEUE
        for player in order[:alone]:
            self._race_computer(player)
        for at in range(alone, count, QUEUE):
            queue = order[at : at + QUEUE]
            seekers = [pairing.Seeker(each, self.accounts[each].rating.mu, 1) for each in queue]
            for pair in pairing.pairs(seekers):
                deal = world.random.choice(world.deals)
                runs = [(world.run(world.players[each], deal), each) for each in pair]
                ((cards, ms), loser), ((most, best_ms), winner) = sorted(runs)
                # A clear decides the race, and the loser has then got only so far.
                so_far = int(cards * min(1, best_ms / ms)) if most == 28 and ms else cards
                self.rate(winner, most, loser, so_far)

    def add_guest(self) -> int:
        self.accounts.append(Account(is_regular=not self._guards_newcomers))
        return len(self.accounts) - 1

    def rate(self, winner: int, cards: int, loser: int, fewer: int) -> None:
        won, lost = self.accounts[winner], self.accounts[loser]
        before = won.rating
        if lost.is_regular:
            payment = newcomers.in_full(before, lost.rating, "won")
        else:
            races = won.against_newcomers
            sums = (sum(race.paid for race in races), sum(race.withheld for race in races))
            payment = newcomers.pay_win(before, lost.rating, newcomers.Balance(*sums), fewer)
        loss = newcomers.in_full(lost.rating, before, "lost")
        is_new = (not lost.is_regular, not won.is_regular)
        self._pay(winner, payment, loser, cards, True, fewer, is_new[0])
        self._pay(loser, loss, winner, fewer, False, cards, is_new[1])
        for player in (winner, loser):
            self._review(player)
        races = won.against_newcomers
        beaten = [race.opponents_cards for race in races if race.won]
        won.is_flagged |= bool(newcomers.evidence_of_feeding(beaten, len(races)))

    def _race_computer(self, player: int) -> None:
        world, rating = self.world, self.accounts[player].rating
        level, deal = levels.nearest(rating.mu), world.random.choice(world.deals)
        own, rival = world.run(world.players[player], deal), world.computer_run(level, deal)
        computer = skill.Skill(level.rating, skill.SETTLED_SIGMA)
        payment = newcomers.in_full(rating, computer, "won" if own > rival else "lost")
        self._pay(player, payment, None, own[0], own > rival, rival[0], False)
        self._review(player)

    def _pay(
        self,
        player: int,
        payment: newcomers.Payment,
        opponent: int | None,
        cards: int,
        won: bool,
        opponents_cards: int,
        is_new: bool,
    ) -> None:
        account, (paid, withheld, sigma) = self.accounts[player], payment
        account.rating = skill.Skill(account.rating.mu + paid, sigma)
        account.races.append(Raced(opponent, cards, won, opponents_cards, is_new, paid, withheld))

    def _review(self, player: int) -> None:
        account = self.accounts[player]
        tried = (race.opponent for race in account.races if race.cards >= newcomers.MIN_CARDS)
        if account.is_regular or not newcomers.is_enough(tried):
            return
        account.is_regular = True
        for opponent in {race.opponent for race in account.races} - {None}:
            other = self.accounts[opponent or 0]
            for race in (race for race in other.against_newcomers if race.opponent == player):
                race.against_newcomer = False
                other.rating = other.rating._replace(mu=other.rating.mu + race.withheld)
