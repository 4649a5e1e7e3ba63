// What to play.

package main

import "math/rand"

type Move string

const (
	Friend Move = "friend"
	Foe    Move = "foe"
)

var moves = []Move{Friend, Foe}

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
	// Be a friend to a friend, and forgive one foe in four, so that a quarrel can end.
	// A first improvement: stop forgiving an opponent that is never a friend.
	played := len(match.Rounds)
	if played == 0 || match.Rounds[played-1].Theirs == Friend || random.Intn(4) == 0 {
		return Friend
	}
	return Foe
}
