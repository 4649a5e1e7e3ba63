// A Filler bot that hardly thinks: it joins each piece to the newest of its cells where it fits.

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { SIDE = 512, MARGIN = 4 };

struct cell {
    int row, column;
};

static char board[SIDE][SIDE], line[SIDE];
static struct cell own[SIDE * SIDE], piece[SIDE * SIDE];
static int rows, columns, owned, filled;

static bool read_turn(char letter) {
    if (!fgets(line, SIDE, stdin) || sscanf(line, "Plateau %d %d", &rows, &columns) != 2)
        return false;
    fgets(line, SIDE, stdin);
    for (int row = 0; row < rows; row++) {
        fgets(board[row], SIDE, stdin);
        const char *start = owned ? NULL : strchr(board[row], letter);
        if (start)
            own[owned++] = (struct cell){row, start - board[row] - MARGIN};
    }
    int height = 0;
    sscanf(fgets(line, SIDE, stdin), "Piece %d", &height);
    filled = 0;
    for (int row = 0; row < height && fgets(line, SIDE, stdin); row++)
        for (const char *star = line; (star = strchr(star, '*')); star++)
            piece[filled++] = (struct cell){row, star - line};
    return true;
}

// With the piece's cell number `joint` on one of its own.
static bool fits(struct cell corner, int joint) {
    for (int i = 0; i < filled; i++) {
        int row = corner.row + piece[i].row, column = corner.column + piece[i].column;
        bool is_inside = row >= 0 && row < rows && column >= 0 && column < columns;
        if (i != joint && !(is_inside && board[row][MARGIN + column] == '.'))
            return false;
    }
    return true;
}

static struct cell place(void) {
    for (int newest = owned - 1; newest >= 0; newest--)
        for (int joint = 0; joint < filled; joint++) {
            struct cell corner = {own[newest].row - piece[joint].row, own[newest].column - piece[joint].column};
            if (!fits(corner, joint))
                continue;
            for (int i = 0; i < filled; i++)
                if (i != joint)
                    own[owned++] = (struct cell){corner.row + piece[i].row, corner.column + piece[i].column};
            return corner;
        }
    return (struct cell){0, 0};
}

int main(void) {
    static char buffer[1 << 16];
    setvbuf(stdin, buffer, _IOFBF, sizeof buffer);
    char letter = fgets(line, SIDE, stdin) && strstr(line, "exec p1") ? 'O' : 'X';
    while (read_turn(letter)) {
        struct cell corner = place();
        printf("%d %d\n", corner.row, corner.column);
        fflush(stdout);
    }
}
