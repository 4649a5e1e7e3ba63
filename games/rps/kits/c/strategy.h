#ifndef STRATEGY_H
#define STRATEGY_H

enum move { ROCK, PAPER, SCISSORS, MOVES };

extern const char *const WORDS[MOVES];

struct round {
    enum move mine, theirs;
};

/* history has the rounds played so far, oldest first. */
enum move choose_move(const struct round history[], int played);

#endif
