/* What to play. */

#include "strategy.h"

#include <stdlib.h>

const char *const WORDS[MOVES] = {"rock", "paper", "scissors"};

static const enum move BEATEN_BY[MOVES] = {[ROCK] = PAPER, [PAPER] = SCISSORS, [SCISSORS] = ROCK};

enum move choose_move(const struct round history[], int played)
{
    if (played == 0)
        return rand() % MOVES;
    /* Expect the opponent to play each move as often as it has so far.
     * A first improvement: look at its last few moves only. */
    enum move expected = history[rand() % played].theirs;
    return BEATEN_BY[expected];
}
