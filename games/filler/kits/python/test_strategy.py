import unittest

from strategy import Turn, choose_move


class StrategyTest(unittest.TestCase):
    def test_the_box_may_lie_off_the_board(self) -> None:
        turn = Turn(
            rows=1,
            columns=3,
            mine={(0, 0)},
            free={(0, 1)},
            theirs={(0, 2)},
            piece={(0, 1), (0, 2)},
            box=(1, 3),
            latest=set(),
            is_first=True,
        )
        self.assertEqual(choose_move(turn), (0, -1))
