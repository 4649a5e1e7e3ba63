#pragma once

#include <map>
#include <random>
#include <set>
#include <tuple>
#include <vector>

constexpr int SIZE = 10;

// Both count from 0.
struct Cell {
    int column, row;

    bool operator<(const Cell &other) const { return std::tie(row, column) < std::tie(other.row, other.column); }
};

enum class Answer { MISS, HIT, SUNK };

using Ship = std::set<Cell>;

std::vector<Cell> grid();

// answers has each of your shots so far, and their_shots the opponent's, oldest first.
Cell choose_shot(const std::map<Cell, Answer> &answers, const std::vector<Cell> &their_shots, std::mt19937_64 &random);

// Straight ships that do not touch, even at a corner.
std::vector<Ship> place_fleet(std::mt19937_64 &random);
