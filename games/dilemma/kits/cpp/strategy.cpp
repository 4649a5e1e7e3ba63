// What to play.

#include "strategy.hpp"

Move choose_move(const Match &match, std::mt19937_64 &random)
{
    // Be a friend to a friend, and forgive one foe in four, so that a quarrel can end.
    // A first improvement: stop forgiving an opponent that is never a friend.
    const bool was_foe = !match.rounds.empty() && match.rounds.back().theirs == FOE;
    return was_foe && random() % 4 != 0 ? FOE : FRIEND;
}
