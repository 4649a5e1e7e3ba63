// What to play.

package main

import "math/rand"

type Move string

const (
	Rock     Move = "rock"
	Paper    Move = "paper"
	Scissors Move = "scissors"
)

var moves = []Move{Rock, Paper, Scissors}

type Round struct {
	Mine, Theirs      Move
	MyGain, TheirGain int
}

type Match struct {
	// Your gain, as Payoff[mine][theirs].
	Payoff               map[Move]map[Move]int
	Side, Name, Opponent string
	// So far, oldest first.
	Rounds []Round
}

func chooseMove(match *Match, random *rand.Rand) Move {
	if len(match.Rounds) == 0 {
		return moves[random.Intn(len(moves))]
	}
	// Expect the opponent to play each move as often as it has so far.
	// A first improvement: look at its last few moves only.
	expected := match.Rounds[random.Intn(len(match.Rounds))].Theirs

	best := Rock
	for _, move := range moves {
		if match.Payoff[move][expected] > match.Payoff[best][expected] {
			best = move
		}
	}
	return best
}
