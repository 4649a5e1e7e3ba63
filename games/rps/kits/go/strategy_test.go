package main

import (
	"math/rand"
	"testing"
)

func TestItAnswersRockWithPaper(t *testing.T) {
	match := Match{
		Payoff: map[Move]map[Move]int{
			Rock:     {Rock: 1, Paper: 0, Scissors: 5},
			Paper:    {Rock: 5, Paper: 1, Scissors: 0},
			Scissors: {Rock: 0, Paper: 5, Scissors: 1},
		},
		Rounds: []Round{{Rock, Rock, 1, 1}},
	}
	if move := chooseMove(&match, rand.New(rand.NewSource(1))); move != Paper {
		t.Errorf("it played %v", move)
	}
}
