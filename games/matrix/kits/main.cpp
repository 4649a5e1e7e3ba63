// The protocol: one line in, one line out.

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <sstream>

#include "strategy.hpp"

static Move read_move(std::istream &words)
{
    std::string word;
    words >> word;
    return static_cast<Move>(std::find(WORDS.begin(), WORDS.end(), word) - WORDS.begin());
}

static std::string percent_decode(std::string value)
{
    for (auto at = value.find('%'); at != std::string::npos; at = value.find('%', at + 1))
        value.replace(at, 3, 1, static_cast<char>(std::stoi(value.substr(at + 1, 2), nullptr, 16)));
    return value;
}

static void read_start(std::istream &words, Match &match)
{
    for (std::string word; words >> word;) {
        const std::string key = word.substr(0, word.find('='));
        const std::string value = word.substr(word.find('=') + 1);
        if (key == "side") {
            match.side = value;
        } else if (key == "name") {
            match.name = percent_decode(value);
        } else if (key == "opponent") {
            match.opponent = percent_decode(value);
        } else if (key == "payoff") {
            std::istringstream gains(value);
            for (int i = 0; i < MOVES * MOVES; i++)
                (gains >> match.payoff[i / MOVES][i % MOVES]).ignore();
        }
    }
}

int main()
{
    const char *seed = std::getenv("JOUTE_SEED");
    std::mt19937_64 random(seed ? std::stoull(seed) : std::random_device()());
    Match match;

    for (std::string line; std::getline(std::cin, line);) {
        std::istringstream words(line);
        std::string kind;
        words >> kind;
        if (kind == "start") {
            read_start(words, match);
        } else if (kind == "round") {
            Round round{read_move(words), read_move(words), 0, 0};
            words >> round.my_gain >> round.their_gain;
            match.rounds.push_back(round);
        } else {
            break;
        }
        std::cout << WORDS[choose_move(match, random)] << std::endl;
    }
}
