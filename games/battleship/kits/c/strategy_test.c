#include <assert.h>

#include "strategy.h"

static void it_shoots_at_the_last_untried_cell(void)
{
    enum answer answers[SIZE][SIZE];
    for (int row = 0; row < SIZE; row++)
        for (int column = 0; column < SIZE; column++)
            answers[row][column] = MISS;
    answers[6][1] = UNTRIED;
    struct shots theirs = {0};
    struct cell shot = choose_shot(answers, &theirs);
    assert(shot.column == 1 && shot.row == 6);
}

int main(void)
{
    it_shoots_at_the_last_untried_cell();
    return 0;
}
