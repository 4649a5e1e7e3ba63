#include <cassert>

#include "strategy.hpp"

static void it_is_a_friend_to_a_friend()
{
    Match match;
    match.payoff = {{{3, 0}, {5, 1}}};
    match.rounds = {{FOE, FRIEND, 5, 0}};
    std::mt19937_64 random(1);
    const Move move = choose_move(match, random);
    assert(move == FRIEND);
}

int main()
{
    it_is_a_friend_to_a_friend();
}
