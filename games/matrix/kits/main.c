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

static void percent_decode(const char *value, char name[NAME_SIZE])
{
    int length = 0;
    while (*value && length + 1 < NAME_SIZE) {
        unsigned byte = (unsigned char)*value++;
        if (byte == '%' && sscanf(value, "%2x", &byte) == 1)
            value += 2;
        name[length++] = (char)byte;
    }
    name[length] = '\0';
}

static void read_start(char *line, struct match *match)
{
    for (char *word = strtok(line, " \r\n"); word; word = strtok(NULL, " \r\n")) {
        char *value = strchr(word, '=');
        if (!value)
            continue;
        if (strncmp(word, "side=", 5) == 0)
            match->side = value[1];
        else if (strncmp(word, "name=", 5) == 0)
            percent_decode(value + 1, match->name);
        else if (strncmp(word, "opponent=", 9) == 0)
            percent_decode(value + 1, match->opponent);
        else if (strncmp(word, "payoff=", 7) == 0)
            for (int i = 0; i < MOVES * MOVES; i++)
                match->payoff[i / MOVES][i % MOVES] = (int)strtol(value + 1, &value, 10);
    }
}

int main(void)
{
    const char *seed = getenv("JOUTE_SEED");
    srand(seed ? (unsigned)strtoull(seed, NULL, 10) : (unsigned)time(NULL));

    static struct round rounds[MOST_ROUNDS];
    struct match match = {.rounds = rounds};
    char line[4096], mine[16], theirs[16];
    int my_gain, their_gain;

    while (match.played < MOST_ROUNDS && fgets(line, sizeof line, stdin)) {
        if (strncmp(line, "start", 5) == 0)
            read_start(line, &match);
        else if (sscanf(line, "round %15s %15s %d %d", mine, theirs, &my_gain, &their_gain) == 4)
            rounds[match.played++] = (struct round){read_move(mine), read_move(theirs), my_gain, their_gain};
        else
            break;
        puts(WORDS[choose_move(&match)]);
        fflush(stdout);
    }
    return 0;
}
