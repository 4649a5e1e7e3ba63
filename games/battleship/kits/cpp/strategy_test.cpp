#include <cassert>

#include "strategy.hpp"

static void it_shoots_at_the_last_untried_cell()
{
    std::map<Cell, Answer> answers;
    for (const Cell cell : grid())
        answers[cell] = Answer::MISS;
    answers.erase(Cell{1, 6});
    std::mt19937_64 random(1);
    const Cell shot = choose_shot(answers, {}, random);
    assert(shot.column == 1 && shot.row == 6);
}

int main()
{
    it_shoots_at_the_last_untried_cell();
}
