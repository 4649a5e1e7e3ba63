// Where to put the piece.

#include "strategy.hpp"

#include <climits>

// Whether the piece covers exactly one of your cells, and otherwise only free ones.
static bool fits(const Turn &turn, Cell corner)
{
    int own = 0;
    for (const Cell cell : turn.piece) {
        const Square square = turn.at(corner.row + cell.row, corner.column + cell.column);
        if (square == Square::MINE)
            own++;
        else if (square != Square::FREE)
            return false;
    }
    return own == 1;
}

// Tries the piece's first cell on each cell of the board.
static std::vector<Cell> legal_moves(const Turn &turn)
{
    std::vector<Cell> moves;
    for (int row = 0; row < turn.rows(); row++)
        for (int column = 0; column < turn.columns(); column++) {
            const Cell corner{row - turn.piece[0].row, column - turn.piece[0].column};
            if (fits(turn, corner))
                moves.push_back(corner);
        }
    return moves;
}

std::optional<Cell> choose_move(const Turn &turn)
{
    // A first improvement: head for the opponent rather than for the centre.
    const Cell target{turn.rows() / 2, turn.columns() / 2};

    std::optional<Cell> best;
    int least = INT_MAX;
    for (const Cell corner : legal_moves(turn))
        for (const Cell cell : turn.piece) {
            const int down = corner.row + cell.row - target.row;
            const int across = corner.column + cell.column - target.column;
            if (down * down + across * across < least) {
                best = corner;
                least = down * down + across * across;
            }
        }
    return best;
}
