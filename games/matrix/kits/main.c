/* The protocol: one line in, one line out. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "strategy.h"

enum { MOST_ROUNDS = 1000000 };

static enum move read_move(const char *word)
{
    enum move move = 0;
    while (move + 1 < MOVES && strcmp(word, WORDS[move]) != 0)
        move++;
    return move;
}

int main(void)
{
    const char *seed = getenv("JOUTE_SEED");
    srand(seed ? (unsigned)strtoull(seed, NULL, 10) : (unsigned)time(NULL));

    static struct round history[MOST_ROUNDS];
    int played = 0;
    char line[4096], mine[16], theirs[16];

    /* "start ...", then "round MY_MOVE THEIR_MOVE MY_GAIN THEIR_GAIN", then "end ...". */
    while (fgets(line, sizeof line, stdin) && strncmp(line, "end", 3) != 0) {
        if (sscanf(line, "round %15s %15s", mine, theirs) == 2 && played < MOST_ROUNDS)
            history[played++] = (struct round){read_move(mine), read_move(theirs)};
        puts(WORDS[choose_move(history, played)]);
        fflush(stdout);
    }
    return 0;
}
