/* Where to hide the fleet, and where to shoot. */

#include "strategy.h"

#include <stdbool.h>
#include <stdlib.h>

static const int SHIP_LENGTHS[SHIPS] = {5, 4, 3, 3, 2};

struct cell choose_shot(enum answer answers[SIZE][SIZE], const struct shots *theirs)
{
    (void)theirs;
    struct cell untried[SIZE * SIZE];
    int count = 0;
    for (int row = 0; row < SIZE; row++)
        for (int column = 0; column < SIZE; column++)
            if (answers[row][column] == UNTRIED)
                untried[count++] = (struct cell){column, row};
    /* A first improvement: prefer the cells next to a hit. */
    return count > 0 ? untried[rand() % count] : (struct cell){0, 0};
}

/* Whether a ship from first to last would touch no other, even at a corner. */
static bool is_clear(int fleet[SIZE][SIZE], struct cell first, struct cell last)
{
    for (int row = first.row - 1; row <= last.row + 1; row++)
        for (int column = first.column - 1; column <= last.column + 1; column++)
            if (row >= 0 && row < SIZE && column >= 0 && column < SIZE && fleet[row][column])
                return false;
    return true;
}

void place_fleet(int fleet[SIZE][SIZE])
{
    for (int ship = 0; ship < SHIPS; ship++) {
        struct cell first, last;
        do {
            first.column = rand() % SIZE;
            first.row = rand() % SIZE;
            last = first;
            if (rand() % 2)
                last.column += SHIP_LENGTHS[ship] - 1;
            else
                last.row += SHIP_LENGTHS[ship] - 1;
        } while (last.column >= SIZE || last.row >= SIZE || !is_clear(fleet, first, last));

        for (int row = first.row; row <= last.row; row++)
            for (int column = first.column; column <= last.column; column++)
                fleet[row][column] = ship + 1;
    }
}
