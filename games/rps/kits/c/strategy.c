/* What to play. */

#include "strategy.h"

#include <stdlib.h>

const char *const WORDS[MOVES] = {"rock", "paper", "scissors"};

enum move choose_move(const struct match *match)
{
    if (match->played == 0)
        return rand() % MOVES;
    /* Expect the opponent to play each move as often as it has so far.
     * A first improvement: look at its last few moves only. */
    enum move expected = match->rounds[rand() % match->played].theirs;

    enum move best = ROCK;
    for (enum move move = PAPER; move < MOVES; move++)
        if (match->payoff[move][expected] > match->payoff[best][expected])
            best = move;
    return best;
}
