// The Battleship protocol: one line in, one line out.

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <optional>
#include <string>

#include "strategy.hpp"

static std::string spell(Cell cell)
{
    return static_cast<char>('A' + cell.column) + std::to_string(cell.row + 1);
}

// Each ship holds the cells that are not hit yet.
static std::string take_shot(std::vector<Ship> &fleet, Cell cell)
{
    const auto ship = std::find_if(fleet.begin(), fleet.end(), [&](const Ship &it) { return it.count(cell) > 0; });
    if (ship == fleet.end())
        return "miss";
    ship->erase(cell);
    if (!ship->empty())
        return "hit";
    fleet.erase(ship);
    return fleet.empty() ? "won" : "sunk";
}

int main()
{
    const char *seed = std::getenv("JOUTE_SEED");
    std::mt19937_64 random(seed ? std::stoull(seed) : std::random_device()());
    const std::map<std::string, Answer> answer_of = {
        {"miss", Answer::MISS}, {"hit", Answer::HIT}, {"sunk", Answer::SUNK}, {"won", Answer::SUNK}};
    std::map<std::string, Cell> cell_of;
    for (const Cell cell : grid())
        cell_of[spell(cell)] = cell;

    std::vector<Ship> fleet = place_fleet(random);
    std::map<Cell, Answer> answers;
    std::vector<Cell> their_shots;
    std::optional<Cell> shot;

    for (std::string message; std::getline(std::cin, message);) {
        std::string reply = "cheater: that message makes no sense";
        if (message == "your turn") {
            shot = choose_shot(answers, their_shots, random);
            reply = spell(*shot);
        } else if (shot && answer_of.count(message)) {
            answers[*shot] = answer_of.at(message);
            shot.reset();
            reply = "ok";
        } else if (cell_of.count(message)) {
            their_shots.push_back(cell_of.at(message));
            reply = take_shot(fleet, their_shots.back());
        }
        std::cout << reply << std::endl;
    }
}
