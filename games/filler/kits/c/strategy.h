#ifndef STRATEGY_H
#define STRATEGY_H

enum { LONGEST_SIDE = 500 };

enum square { FREE, MINE, THEIRS, WALL };

struct cell {
    int row, column;
};

struct turn {
    int rows, columns;
    enum square board[LONGEST_SIDE][LONGEST_SIDE];
    int piece_size;
    /* Counted from the top-left corner of its box. */
    struct cell piece[LONGEST_SIDE * LONGEST_SIDE];
};

/* Where the corner of the piece's box goes, which may be off the board. */
struct cell choose_move(const struct turn *turn);

#endif
