// The Battleship protocol: one line in, one line out.
package main

import (
	"bufio"
	"fmt"
	"math/rand"
	"os"
	"strconv"
	"strings"
	"time"
)

var isAnswer = map[string]bool{"miss": true, "hit": true, "sunk": true, "won": true}

func main() {
	random := newRandom()
	cells := map[string]Cell{}
	for _, cell := range grid() {
		cells[spell(cell)] = cell
	}
	fleet := placeFleet(random)
	answers := map[Cell]string{}
	var theirShots []Cell
	var shot Cell
	awaitsAnswer := false

	for input := bufio.NewScanner(os.Stdin); input.Scan(); {
		message := strings.TrimSpace(input.Text())
		target, isCell := cells[message]
		switch {
		case message == "your turn":
			shot = chooseShot(answers, theirShots, random)
			awaitsAnswer = true
			fmt.Println(spell(shot))
		case awaitsAnswer && isAnswer[message]:
			answers[shot] = message
			awaitsAnswer = false
			fmt.Println("ok")
		case isCell:
			theirShots = append(theirShots, target)
			fmt.Println(takeShot(fleet, target))
		default:
			fmt.Println("cheater: that message makes no sense")
		}
	}
}

func spell(cell Cell) string {
	return fmt.Sprintf("%c%d", 'A'+cell.Column, cell.Row+1)
}

// takeShot leaves each ship with the cells that are not hit yet.
func takeShot(fleet []Ship, cell Cell) string {
	answer := "miss"
	afloat := 0
	for _, ship := range fleet {
		if ship[cell] {
			delete(ship, cell)
			answer = "hit"
			if len(ship) == 0 {
				answer = "sunk"
			}
		}
		afloat += len(ship)
	}
	if answer == "sunk" && afloat == 0 {
		return "won"
	}
	return answer
}

// newRandom follows JOUTE_SEED, so that a match can be played again.
func newRandom() *rand.Rand {
	seed, err := strconv.ParseUint(os.Getenv("JOUTE_SEED"), 10, 64)
	if err != nil {
		seed = uint64(time.Now().UnixNano())
	}
	return rand.New(rand.NewSource(int64(seed)))
}
