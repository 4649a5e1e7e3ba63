#pragma once

#include <array>
#include <random>
#include <string>
#include <vector>

enum Move { FRIEND, FOE, MOVES };

inline constexpr std::array<const char *, MOVES> WORDS = {"friend", "foe"};

struct Round {
    Move mine, theirs;
    int my_gain, their_gain;
};

struct Match {
    // Your gain, as payoff[mine][theirs].
    std::array<std::array<int, MOVES>, MOVES> payoff{};
    std::string side, name, opponent;
    // So far, oldest first.
    std::vector<Round> rounds;
};

Move choose_move(const Match &match, std::mt19937_64 &random);
