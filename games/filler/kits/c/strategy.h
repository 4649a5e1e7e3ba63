#ifndef STRATEGY_H
#define STRATEGY_H

#include <stdbool.h>

enum { LONGEST_SIDE = 500 };

enum square { FREE, MINE, THEIRS, WALL };

struct cell {
    int row, column;
};

struct turn {
    int rows, columns;
    enum square board[LONGEST_SIDE][LONGEST_SIDE];
    /* Each player's latest piece, which only 01-edu shows. */
    bool is_latest[LONGEST_SIDE][LONGEST_SIDE];
    bool is_first;
    int box_rows, box_columns;
    int piece_size;
    /* Counted from the top-left corner of its box. */
    struct cell piece[LONGEST_SIDE * LONGEST_SIDE];
};

/* Where the corner of the piece's box goes, which may be off the board. */
struct cell choose_move(const struct turn *turn);

#endif
