#ifndef STRATEGY_H
#define STRATEGY_H

enum { SIZE = 10, SHIPS = 5 };

/* Both count from 0. */
struct cell {
    int column, row;
};

enum answer { UNTRIED, MISS, HIT, SUNK };

/* Oldest first. A game has at most as many as the grid has cells. */
struct shots {
    struct cell cells[SIZE * SIZE];
    int count;
};

/* answers[row][column] has each of your shots so far. */
struct cell choose_shot(enum answer answers[SIZE][SIZE], const struct shots *theirs);

/* Writes each ship's number, from 1 to SHIPS, on its cells of an empty fleet[row][column]. */
void place_fleet(int fleet[SIZE][SIZE]);

#endif
