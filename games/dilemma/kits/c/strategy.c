/* What to play. */

#include "strategy.h"

#include <stdlib.h>

const char *const WORDS[MOVES] = {"friend", "foe"};

enum move choose_move(const struct match *match)
{
    /* Be a friend to a friend, and forgive one foe in four, so that a quarrel can end.
     * A first improvement: stop forgiving an opponent that is never a friend. */
    if (match->played == 0 || match->rounds[match->played - 1].theirs == FRIEND || rand() % 4 == 0)
        return FRIEND;
    return FOE;
}
