// The protocol: one line in, one line out.
package main

import (
	"bufio"
	"fmt"
	"math/rand"
	"net/url"
	"os"
	"strconv"
	"strings"
	"time"
)

func main() {
	random := newRandom()
	var match Match
	for input := bufio.NewScanner(os.Stdin); input.Scan(); {
		switch words := strings.Fields(input.Text()); words[0] {
		case "start":
			match = readStart(words[1:])
		case "round":
			round := Round{Move(words[1]), Move(words[2]), readGain(words[3]), readGain(words[4])}
			match.Rounds = append(match.Rounds, round)
		default:
			return
		}
		fmt.Println(chooseMove(&match, random))
	}
}

func readStart(words []string) Match {
	values, err := url.ParseQuery(strings.Join(words, "&"))
	if err != nil {
		panic(err)
	}
	gains := strings.Split(values.Get("payoff"), ",")
	payoff := map[Move]map[Move]int{}
	for row, mine := range moves {
		payoff[mine] = map[Move]int{}
		for column, theirs := range moves {
			payoff[mine][theirs] = readGain(gains[row*len(moves)+column])
		}
	}
	return Match{Payoff: payoff, Side: values.Get("side"), Name: values.Get("name"), Opponent: values.Get("opponent")}
}

func readGain(word string) int {
	gain, err := strconv.Atoi(word)
	if err != nil {
		panic(err)
	}
	return gain
}

// newRandom follows JOUTE_SEED, so that a match can be played again.
func newRandom() *rand.Rand {
	seed, err := strconv.ParseUint(os.Getenv("JOUTE_SEED"), 10, 64)
	if err != nil {
		seed = uint64(time.Now().UnixNano())
	}
	return rand.New(rand.NewSource(int64(seed)))
}
