<?php

// Where to put the piece. $board[$row][$column] is FREE, MINE, THEIRS or a wall.
// $piece has the [$row, $column] of each of its cells, from the top-left corner of its box.

declare(strict_types=1);

const FREE = '.';
const MINE = 'M';
const THEIRS = 'T';

/**
 * @param list<list<string>> $board
 * @param list<array{int, int}> $piece
 * @param array{int, int} $box the rows and columns of the piece's box
 * @param list<array{int, int}> $latest each player's latest piece, which only 01-edu shows
 * @return ?array{int, int} where the corner of the piece's box goes, which may be off the board
 */
function chooseMove(array $board, array $piece, array $box, array $latest, bool $isFirst): ?array
{
    // A first improvement: head for the opponent rather than for the centre.
    $target = [intdiv(count($board), 2), intdiv(count($board[0]), 2)];

    [$best, $least] = [null, INF];
    foreach (legalMoves($board, $piece) as [$top, $left]) {
        foreach ($piece as [$row, $column]) {
            $distance = hypot($top + $row - $target[0], $left + $column - $target[1]);
            if ($distance < $least) {
                [$best, $least] = [[$top, $left], $distance];
            }
        }
    }
    return $best;
}

/**
 * @param list<list<string>> $board
 * @param list<array{int, int}> $piece
 * @return iterable<array{int, int}>
 */
function legalMoves(array $board, array $piece): iterable
{
    // Try the piece's first cell on each cell of the board.
    foreach ($board as $row => $cells) {
        foreach (array_keys($cells) as $column) {
            [$top, $left] = [$row - $piece[0][0], $column - $piece[0][1]];
            if (fits($board, $piece, $top, $left)) {
                yield [$top, $left];
            }
        }
    }
}

/**
 * Whether the piece covers exactly one of your cells, and otherwise only free ones.
 *
 * @param list<list<string>> $board
 * @param list<array{int, int}> $piece
 */
function fits(array $board, array $piece, int $top, int $left): bool
{
    $own = 0;
    foreach ($piece as [$row, $column]) {
        $square = $board[$top + $row][$left + $column] ?? null;
        if ($square === MINE) {
            $own++;
        } elseif ($square !== FREE) {
            return false;
        }
    }
    return $own === 1;
}
