// The Filler protocol, as 42 ("Plateau") and 01-edu ("Anfield") speak it.

#include <iostream>
#include <sstream>
#include <string>
#include <string_view>

#include "strategy.hpp"

using Grid = std::vector<std::string>;

static std::string read_line()
{
    std::string line;
    std::getline(std::cin, line);
    return line;
}

// The rows under a header such as "Piece 2 3:", without their numbers.
static Grid read_grid(const std::string &header, bool columns_first)
{
    std::string word;
    int first = 0, second = 0;
    std::istringstream(header) >> word >> first >> second;
    if (word != "Piece")
        read_line(); // The numbers of the columns.
    Grid rows(columns_first ? second : first);
    for (std::string &row : rows) {
        row = read_line();
        row.erase(0, row.rfind(' ') + 1);
    }
    return rows;
}

static bool is_one_of(char symbol, std::string_view symbols)
{
    return symbols.find(symbol) != std::string_view::npos;
}

static std::vector<Cell> find(const Grid &grid, std::string_view symbols)
{
    std::vector<Cell> cells;
    for (int row = 0; row < static_cast<int>(grid.size()); row++)
        for (int column = 0; column < static_cast<int>(grid[row].size()); column++)
            if (is_one_of(grid[row][column], symbols))
                cells.push_back({row, column});
    return cells;
}

static Turn make_turn(const Grid &rows, const Grid &piece, bool is_first)
{
    Turn turn;
    turn.board.assign(rows.size(), std::vector<Square>(rows[0].size(), Square::WALL));
    const auto mark = [&](std::string_view symbols, Square square) {
        for (const Cell cell : find(rows, symbols))
            turn.board[cell.row][cell.column] = square;
    };
    mark(".", Square::FREE);
    mark("Oo@a", is_first ? Square::MINE : Square::THEIRS);
    mark("Xx$s", is_first ? Square::THEIRS : Square::MINE);
    turn.piece = find(piece, "*O");
    turn.box_rows = static_cast<int>(piece.size());
    turn.box_columns = static_cast<int>(piece[0].size());
    turn.latest = find(rows, "as");
    turn.is_first = is_first;
    return turn;
}

int main()
{
    const bool is_first = read_line().rfind("$$$ exec p1", 0) == 0;

    for (std::string header; std::getline(std::cin, header);) {
        const bool columns_first = header.rfind("Anfield", 0) == 0;
        const Grid rows = read_grid(header, columns_first);
        const Grid piece = read_grid(read_line(), columns_first);
        if (rows.empty() || piece.empty())
            break;
        // There is no pass: a player with no legal move says anything, and is out.
        const Cell move = choose_move(make_turn(rows, piece, is_first)).value_or(Cell{0, 0});
        if (columns_first)
            std::cout << move.column << ' ' << move.row << std::endl;
        else
            std::cout << move.row << ' ' << move.column << std::endl;
    }
}
