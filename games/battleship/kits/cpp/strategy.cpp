// Where to hide the fleet, and where to shoot.

#include "strategy.hpp"

#include <algorithm>
#include <cstdlib>

Cell choose_shot(const std::map<Cell, Answer> &answers, [[maybe_unused]] const std::vector<Cell> &their_shots,
                 std::mt19937_64 &random)
{
    std::vector<Cell> untried = grid();
    const auto is_tried = [&](Cell cell) { return answers.count(cell) > 0; };
    untried.erase(std::remove_if(untried.begin(), untried.end(), is_tried), untried.end());
    // A first improvement: prefer the cells next to a hit.
    return untried.empty() ? Cell{0, 0} : untried[random() % untried.size()];
}

static Ship random_ship(int length, std::mt19937_64 &random)
{
    const int line = static_cast<int>(random() % SIZE);
    const int start = static_cast<int>(random() % (SIZE - length + 1));
    const bool across = random() % 2 == 0;
    Ship ship;
    for (int step = start; step < start + length; step++)
        ship.insert(across ? Cell{step, line} : Cell{line, step});
    return ship;
}

static bool touch(const Ship &ship, const Ship &other)
{
    const auto near = [](Cell a, Cell b) { return std::abs(a.column - b.column) <= 1 && std::abs(a.row - b.row) <= 1; };
    return std::find_first_of(ship.begin(), ship.end(), other.begin(), other.end(), near) != ship.end();
}

std::vector<Ship> place_fleet(std::mt19937_64 &random)
{
    const std::vector<int> lengths = {5, 4, 3, 3, 2};
    std::vector<Ship> fleet;
    while (fleet.size() < lengths.size()) {
        const Ship ship = random_ship(lengths[fleet.size()], random);
        if (std::none_of(fleet.begin(), fleet.end(), [&](const Ship &other) { return touch(ship, other); }))
            fleet.push_back(ship);
    }
    return fleet;
}

std::vector<Cell> grid()
{
    std::vector<Cell> cells;
    for (int row = 0; row < SIZE; row++)
        for (int column = 0; column < SIZE; column++)
            cells.push_back({column, row});
    return cells;
}
