#ifndef STRATEGY_H
#define STRATEGY_H

enum move { FRIEND, FOE, MOVES };
enum { NAME_SIZE = 256 };

extern const char *const WORDS[MOVES];

struct round {
    enum move mine, theirs;
    int my_gain, their_gain;
};

struct match {
    /* Your gain, as payoff[mine][theirs]. */
    int payoff[MOVES][MOVES];
    char side;
    char name[NAME_SIZE], opponent[NAME_SIZE];
    /* The rounds played so far, oldest first. */
    const struct round *rounds;
    int played;
};

enum move choose_move(const struct match *match);

#endif
