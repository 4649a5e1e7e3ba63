#include <assert.h>

#include "strategy.h"

static void it_is_a_friend_to_a_friend(void)
{
    struct round rounds[] = {{FOE, FRIEND, 5, 0}};
    struct match match = {.payoff = {{3, 0}, {5, 1}}, .rounds = rounds, .played = 1};
    assert(choose_move(&match) == FRIEND);
}

int main(void)
{
    it_is_a_friend_to_a_friend();
    return 0;
}
