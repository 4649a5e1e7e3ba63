#pragma once

#include <optional>
#include <vector>

enum class Square { FREE, MINE, THEIRS, WALL };

struct Cell {
    int row, column;
};

struct Turn {
    std::vector<std::vector<Square>> board;
    // Counted from the top-left corner of its box.
    std::vector<Cell> piece;
    int box_rows = 0, box_columns = 0;
    // Each player's latest piece, which only 01-edu shows.
    std::vector<Cell> latest;
    bool is_first = true;

    int rows() const { return static_cast<int>(board.size()); }
    int columns() const { return static_cast<int>(board[0].size()); }

    // Off the board, all is wall.
    Square at(int row, int column) const
    {
        return row >= 0 && row < rows() && column >= 0 && column < columns() ? board[row][column] : Square::WALL;
    }
};

// Where the corner of the piece's box goes, which may be off the board.
std::optional<Cell> choose_move(const Turn &turn);
