#include <assert.h>

#include "strategy.h"

static void the_box_may_lie_off_the_board(void)
{
    static const struct turn turn = {
        .rows = 1,
        .columns = 3,
        .board = {{MINE, FREE, THEIRS}},
        .piece_size = 2,
        .piece = {{0, 1}, {0, 2}},
    };
    struct cell move = choose_move(&turn);
    assert(move.row == 0 && move.column == -1);
}

int main(void)
{
    the_box_may_lie_off_the_board();
    return 0;
}
