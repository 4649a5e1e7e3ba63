// Where to hide the fleet, and where to shoot.

package main

import "math/rand"

const size = 10

var shipLengths = []int{5, 4, 3, 3, 2}

// Cell counts both from 0.
type Cell struct{ Column, Row int }

type Ship map[Cell]bool

// chooseShot is given "miss", "hit" or "sunk" for each of your shots so far, and the opponent's
// shots, oldest first.
func chooseShot(answers map[Cell]string, theirShots []Cell, random *rand.Rand) Cell {
	var untried []Cell
	for _, cell := range grid() {
		if answers[cell] == "" {
			untried = append(untried, cell)
		}
	}
	if len(untried) == 0 {
		untried = grid()
	}
	// A first improvement: prefer the cells next to a hit.
	return untried[random.Intn(len(untried))]
}

// placeFleet gives straight ships that do not touch, even at a corner.
func placeFleet(random *rand.Rand) []Ship {
	var fleet []Ship
	for len(fleet) < len(shipLengths) {
		if ship := randomShip(shipLengths[len(fleet)], random); !touches(ship, fleet) {
			fleet = append(fleet, ship)
		}
	}
	return fleet
}

func randomShip(length int, random *rand.Rand) Ship {
	line := random.Intn(size)
	start := random.Intn(size - length + 1)
	across := random.Intn(2) == 0
	ship := Ship{}
	for step := start; step < start+length; step++ {
		if across {
			ship[Cell{step, line}] = true
		} else {
			ship[Cell{line, step}] = true
		}
	}
	return ship
}

func touches(ship Ship, fleet []Ship) bool {
	near := func(a, b int) bool { return a-b <= 1 && b-a <= 1 }
	for _, other := range fleet {
		for a := range ship {
			for b := range other {
				if near(a.Column, b.Column) && near(a.Row, b.Row) {
					return true
				}
			}
		}
	}
	return false
}

func grid() []Cell {
	cells := make([]Cell, size*size)
	for n := range cells {
		cells[n] = Cell{n % size, n / size}
	}
	return cells
}
