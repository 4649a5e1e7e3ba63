// The Filler protocol, as 42 ("Plateau") and 01-edu ("Anfield") speak it.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

var input = bufio.NewScanner(os.Stdin)

func main() {
	isFirst := strings.HasPrefix(readLine(), "$$$ exec p1")
	for header := readLine(); header != ""; header = readLine() {
		columnsFirst := strings.HasPrefix(header, "Anfield")
		rows := readGrid(header, columnsFirst)
		piece := readGrid(readLine(), columnsFirst)
		if len(rows) == 0 || len(piece) == 0 {
			return
		}
		move := chooseMove(&Turn{
			Board:      makeBoard(rows, isFirst),
			Piece:      find(piece, "*O"),
			BoxRows:    len(piece),
			BoxColumns: len(piece[0]),
			Latest:     find(rows, "as"),
			IsFirst:    isFirst,
		})
		if columnsFirst {
			fmt.Println(move.Column, move.Row)
		} else {
			fmt.Println(move.Row, move.Column)
		}
	}
}

// readLine gives an empty line once the input has closed.
func readLine() string {
	input.Scan()
	return strings.TrimSpace(input.Text())
}

// readGrid gives the rows under a header such as "Piece 2 3:", without their numbers.
func readGrid(header string, columnsFirst bool) []string {
	var word string
	var height, width int
	if _, err := fmt.Sscanf(header, "%s %d %d", &word, &height, &width); err != nil {
		return nil
	}
	if columnsFirst {
		height = width
	}
	if word != "Piece" {
		readLine() // The numbers of the columns.
	}
	rows := make([]string, height)
	for row := range rows {
		line := readLine()
		rows[row] = line[strings.LastIndex(line, " ")+1:]
	}
	return rows
}

func makeBoard(rows []string, isFirst bool) [][]Square {
	first, second := Mine, Theirs
	if !isFirst {
		first, second = second, first
	}
	board := make([][]Square, len(rows))
	for row, line := range rows {
		board[row] = make([]Square, len(line))
	}
	for symbols, square := range map[string]Square{".": Free, "Oo@a": first, "Xx$s": second} {
		for _, cell := range find(rows, symbols) {
			board[cell.Row][cell.Column] = square
		}
	}
	return board
}

func find(grid []string, symbols string) []Cell {
	var cells []Cell
	for row, line := range grid {
		for column, symbol := range line {
			if strings.ContainsRune(symbols, symbol) {
				cells = append(cells, Cell{row, column})
			}
		}
	}
	return cells
}
