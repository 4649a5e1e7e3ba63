import unittest

from strategy import Match, Round, choose_move


class StrategyTest(unittest.TestCase):
    def test_it_answers_rock_with_paper(self) -> None:
        payoff = {
            "rock": {"rock": 1, "paper": 0, "scissors": 5},
            "paper": {"rock": 5, "paper": 1, "scissors": 0},
            "scissors": {"rock": 0, "paper": 5, "scissors": 1},
        }
        match = Match(payoff, rounds=[Round("rock", "rock", 1, 1)])
        self.assertEqual(choose_move(match), "paper")
