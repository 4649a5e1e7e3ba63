package main

import "testing"

func TestTheBoxMayLieOffTheBoard(t *testing.T) {
	turn := Turn{Board: [][]Square{{Mine, Free, Theirs}}, Piece: []Cell{{0, 1}, {0, 2}}}
	if move := chooseMove(&turn); move != (Cell{0, -1}) {
		t.Errorf("it played %v", move)
	}
}
