import unittest

from strategy import GRID, choose_shot


class StrategyTest(unittest.TestCase):
    def test_it_shoots_at_the_last_untried_cell(self) -> None:
        answers = {cell: "miss" for cell in GRID if cell != (1, 6)}
        self.assertEqual(choose_shot(answers, []), (1, 6))
