#include <assert.h>

#include "strategy.h"

static void it_answers_rock_with_paper(void)
{
    struct round rounds[] = {{ROCK, ROCK, 1, 1}};
    struct match match = {.payoff = {{1, 0, 5}, {5, 1, 0}, {0, 5, 1}}, .rounds = rounds, .played = 1};
    assert(choose_move(&match) == PAPER);
}

int main(void)
{
    it_answers_rock_with_paper();
    return 0;
}
