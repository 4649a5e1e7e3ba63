package main

import (
	"math/rand"
	"testing"
)

func TestItShootsAtTheLastUntriedCell(t *testing.T) {
	last := Cell{Column: 1, Row: 6}
	answers := map[Cell]string{}
	for _, cell := range grid() {
		answers[cell] = "miss"
	}
	delete(answers, last)
	if shot := chooseShot(answers, nil, rand.New(rand.NewSource(1))); shot != last {
		t.Errorf("it shot at %v", shot)
	}
}
