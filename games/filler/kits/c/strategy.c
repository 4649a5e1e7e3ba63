/* Where to put the piece. */

#include "strategy.h"

#include <limits.h>
#include <stdbool.h>

/* Whether the piece covers exactly one of your cells, and otherwise only free ones. */
static bool fits(const struct turn *turn, struct cell corner)
{
    int own = 0;
    for (int i = 0; i < turn->piece_size; i++) {
        int row = corner.row + turn->piece[i].row;
        int column = corner.column + turn->piece[i].column;
        if (row < 0 || row >= turn->rows || column < 0 || column >= turn->columns)
            return false;
        if (turn->board[row][column] == MINE)
            own++;
        else if (turn->board[row][column] != FREE)
            return false;
    }
    return own == 1;
}

/* Squared, from the piece's nearest cell. */
static int distance(const struct turn *turn, struct cell corner, struct cell target)
{
    int least = INT_MAX;
    for (int i = 0; i < turn->piece_size; i++) {
        int down = corner.row + turn->piece[i].row - target.row;
        int across = corner.column + turn->piece[i].column - target.column;
        if (down * down + across * across < least)
            least = down * down + across * across;
    }
    return least;
}

struct cell choose_move(const struct turn *turn)
{
    /* A first improvement: head for the opponent rather than for the centre. */
    struct cell target = {turn->rows / 2, turn->columns / 2};

    /* There is no pass: a player with no legal move says anything, and is out. */
    struct cell best = {0, 0};
    int least = INT_MAX;

    /* Try the piece's first cell on each cell of the board. */
    for (int row = 0; row < turn->rows; row++)
        for (int column = 0; column < turn->columns; column++) {
            struct cell corner = {row - turn->piece[0].row, column - turn->piece[0].column};
            if (fits(turn, corner) && distance(turn, corner, target) < least) {
                best = corner;
                least = distance(turn, corner, target);
            }
        }
    return best;
}
