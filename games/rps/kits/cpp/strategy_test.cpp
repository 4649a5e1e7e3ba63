#include <cassert>

#include "strategy.hpp"

static void it_answers_rock_with_paper()
{
    Match match;
    match.payoff = {{{1, 0, 5}, {5, 1, 0}, {0, 5, 1}}};
    match.rounds = {{ROCK, ROCK, 1, 1}};
    std::mt19937_64 random(1);
    const Move move = choose_move(match, random);
    assert(move == PAPER);
}

int main()
{
    it_answers_rock_with_paper();
}
