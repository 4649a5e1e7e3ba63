#include <cassert>

#include "strategy.hpp"

static void the_box_may_lie_off_the_board()
{
    Turn turn;
    turn.board = {{Square::MINE, Square::FREE, Square::THEIRS}};
    turn.piece = {{0, 1}, {0, 2}};
    const std::optional<Cell> move = choose_move(turn);
    assert(move && move->row == 0 && move->column == -1);
}

int main()
{
    the_box_may_lie_off_the_board();
}
