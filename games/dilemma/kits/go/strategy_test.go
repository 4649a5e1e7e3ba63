package main

import (
	"math/rand"
	"testing"
)

func TestItIsAFriendToAFriend(t *testing.T) {
	match := Match{
		Payoff: map[Move]map[Move]int{
			Friend: {Friend: 3, Foe: 0},
			Foe:    {Friend: 5, Foe: 1},
		},
		Rounds: []Round{{Foe, Friend, 5, 0}},
	}
	if move := chooseMove(&match, rand.New(rand.NewSource(1))); move != Friend {
		t.Errorf("it played %v", move)
	}
}
