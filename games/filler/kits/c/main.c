/* The Filler protocol, as 42 ("Plateau") and 01-edu ("Anfield") speak it. */

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "strategy.h"

/* 01-edu puts columns before rows, in headers and in moves. */
static bool columns_first;

/* Reads a header such as "Piece 2 3:". */
static bool read_size(int *rows, int *columns)
{
    char word[16];
    int first, second;
    if (scanf("%15s %d %d:", word, &first, &second) != 3)
        return false;
    if (strcmp(word, "Anfield") == 0)
        columns_first = true;
    *rows = columns_first ? second : first;
    *columns = columns_first ? first : second;
    return *rows <= LONGEST_SIDE && *columns <= LONGEST_SIDE;
}

static enum square read_square(char symbol, bool is_first)
{
    if (strchr("Oo@a", symbol))
        return is_first ? MINE : THEIRS;
    if (strchr("Xx$s", symbol))
        return is_first ? THEIRS : MINE;
    return symbol == '.' ? FREE : WALL;
}

static bool read_turn(struct turn *turn)
{
    char line[LONGEST_SIDE + 1];
    /* The columns' numbers come first, and each row starts with its own. */
    if (!read_size(&turn->rows, &turn->columns) || scanf("%500s", line) != 1)
        return false;
    for (int row = 0; row < turn->rows; row++) {
        if (scanf("%*d %500s", line) != 1)
            return false;
        for (int column = 0; line[column]; column++) {
            turn->board[row][column] = read_square(line[column], turn->is_first);
            turn->is_latest[row][column] = line[column] == 'a' || line[column] == 's';
        }
    }

    if (!read_size(&turn->box_rows, &turn->box_columns))
        return false;
    turn->piece_size = 0;
    for (int row = 0; row < turn->box_rows; row++) {
        if (scanf("%500s", line) != 1)
            return false;
        for (int column = 0; line[column]; column++)
            if (line[column] != '.')
                turn->piece[turn->piece_size++] = (struct cell){row, column};
    }
    return true;
}

int main(void)
{
    static struct turn turn;
    int seat;
    if (scanf("$$$ exec p%d%*[^\n]", &seat) != 1)
        return 0;
    turn.is_first = seat == 1;

    while (read_turn(&turn)) {
        struct cell move = choose_move(&turn);
        if (columns_first)
            printf("%d %d\n", move.column, move.row);
        else
            printf("%d %d\n", move.row, move.column);
        fflush(stdout);
    }
    return 0;
}
