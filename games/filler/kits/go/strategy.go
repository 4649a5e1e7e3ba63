// Where to put the piece.

package main

import "math"

type Square int

const (
	Wall Square = iota
	Free
	Mine
	Theirs
)

type Cell struct{ Row, Column int }

type Turn struct {
	Board [][]Square
	// Counted from the top-left corner of its box.
	Piece               []Cell
	BoxRows, BoxColumns int
	// Each player's latest piece, which only 01-edu shows.
	Latest  []Cell
	IsFirst bool
}

// chooseMove says where the corner of the piece's box goes, which may be off the board.
func chooseMove(turn *Turn) Cell {
	// A first improvement: head for the opponent rather than for the centre.
	target := Cell{len(turn.Board) / 2, len(turn.Board[0]) / 2}

	// There is no pass: a player with no legal move says anything, and is out.
	var best Cell
	least := math.MaxInt
	for _, corner := range turn.legalMoves() {
		for _, cell := range turn.Piece {
			down := corner.Row + cell.Row - target.Row
			across := corner.Column + cell.Column - target.Column
			if distance := down*down + across*across; distance < least {
				best, least = corner, distance
			}
		}
	}
	return best
}

// legalMoves tries the piece's first cell on each cell of the board.
func (turn *Turn) legalMoves() []Cell {
	var moves []Cell
	for row, squares := range turn.Board {
		for column := range squares {
			if corner := (Cell{row - turn.Piece[0].Row, column - turn.Piece[0].Column}); turn.fits(corner) {
				moves = append(moves, corner)
			}
		}
	}
	return moves
}

// fits says whether the piece covers exactly one of your cells, and otherwise only free ones.
func (turn *Turn) fits(corner Cell) bool {
	own := 0
	for _, cell := range turn.Piece {
		switch turn.at(corner.Row+cell.Row, corner.Column+cell.Column) {
		case Mine:
			own++
		case Theirs, Wall:
			return false
		}
	}
	return own == 1
}

// at takes all that is off the board for a wall.
func (turn *Turn) at(row, column int) Square {
	if row < 0 || row >= len(turn.Board) || column < 0 || column >= len(turn.Board[row]) {
		return Wall
	}
	return turn.Board[row][column]
}
