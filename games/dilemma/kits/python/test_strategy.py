import unittest

from strategy import Match, Round, choose_move


class StrategyTest(unittest.TestCase):
    def test_it_is_a_friend_to_a_friend(self) -> None:
        payoff = {
            "friend": {"friend": 3, "foe": 0},
            "foe": {"friend": 5, "foe": 1},
        }
        match = Match(payoff, rounds=[Round("foe", "friend", 5, 0)])
        self.assertEqual(choose_move(match), "friend")
