/* The Battleship protocol: one line in, one line out. */

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "strategy.h"

static enum answer read_answer(const char *message)
{
    if (strcmp(message, "miss") == 0)
        return MISS;
    if (strcmp(message, "hit") == 0)
        return HIT;
    if (strcmp(message, "sunk") == 0 || strcmp(message, "won") == 0)
        return SUNK;
    return UNTRIED;
}

static bool read_cell(const char *message, struct cell *cell)
{
    char letter, extra;
    int number;
    if (sscanf(message, "%c%2d%c", &letter, &number, &extra) != 2)
        return false;
    *cell = (struct cell){letter - 'A', number - 1};
    return cell->column >= 0 && cell->column < SIZE && cell->row >= 0 && cell->row < SIZE;
}

/* The fleet holds the cells that are not hit yet. */
static const char *take_shot(int fleet[SIZE][SIZE], struct cell cell)
{
    int ship = fleet[cell.row][cell.column];
    if (!ship)
        return "miss";
    fleet[cell.row][cell.column] = 0;

    bool any_afloat = false;
    for (int row = 0; row < SIZE; row++)
        for (int column = 0; column < SIZE; column++) {
            if (fleet[row][column] == ship)
                return "hit";
            any_afloat = any_afloat || fleet[row][column];
        }
    return any_afloat ? "sunk" : "won";
}

int main(void)
{
    const char *seed = getenv("JOUTE_SEED");
    srand(seed ? (unsigned)strtoull(seed, NULL, 10) : (unsigned)time(NULL));

    int fleet[SIZE][SIZE] = {0};
    enum answer answers[SIZE][SIZE] = {0};
    struct shots theirs = {0};
    struct cell shot = {0, 0}, target;
    bool awaits_answer = false;
    char message[256];
    place_fleet(fleet);

    while (fgets(message, sizeof message, stdin)) {
        message[strcspn(message, "\r\n")] = '\0';
        if (strcmp(message, "your turn") == 0) {
            shot = choose_shot(answers, &theirs);
            awaits_answer = true;
            printf("%c%d\n", 'A' + shot.column, shot.row + 1);
        } else if (awaits_answer && read_answer(message) != UNTRIED) {
            answers[shot.row][shot.column] = read_answer(message);
            awaits_answer = false;
            puts("ok");
        } else if (read_cell(message, &target)) {
            if (theirs.count < SIZE * SIZE)
                theirs.cells[theirs.count++] = target;
            puts(take_shot(fleet, target));
        } else {
            puts("cheater: that message makes no sense");
        }
        fflush(stdout);
    }
    return 0;
}
