// What to play.

#include "strategy.hpp"

Move choose_move(const Match &match, std::mt19937_64 &random)
{
    if (match.rounds.empty())
        return static_cast<Move>(random() % MOVES);
    // Expect the opponent to play each move as often as it has so far.
    // A first improvement: look at its last few moves only.
    const Move expected = match.rounds[random() % match.rounds.size()].theirs;

    Move best = ROCK;
    for (const Move move : {PAPER, SCISSORS})
        if (match.payoff[move][expected] > match.payoff[best][expected])
            best = move;
    return best;
}
