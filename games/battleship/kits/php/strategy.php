<?php

// Where to hide the fleet, and where to shoot. A cell is its name, from 'A1' to 'J10'.
// joute seeds mt_rand(), array_rand() and shuffle(), so that a match can be played again.

declare(strict_types=1);

const SIZE = 10;
const SHIP_LENGTHS = [5, 4, 3, 3, 2];

/**
 * @param array<string, string> $answers 'miss', 'hit' or 'sunk' for each of your shots so far
 * @param list<string> $theirShots the opponent's, oldest first
 */
function chooseShot(array $answers, array $theirShots): string
{
    $untried = array_diff(grid(), array_keys($answers)) ?: grid();
    // A first improvement: prefer the cells next to a hit.
    return $untried[array_rand($untried)];
}

/** @return list<list<string>> straight ships that do not touch, even at a corner */
function placeFleet(): array
{
    $fleet = [];
    foreach (SHIP_LENGTHS as $length) {
        do {
            $ship = randomShip($length);
        } while (touches($ship, array_merge(...$fleet)));
        $fleet[] = $ship;
    }
    return $fleet;
}

/** @return list<string> */
function randomShip(int $length): array
{
    [$line, $start, $across] = [mt_rand(0, SIZE - 1), mt_rand(0, SIZE - $length), mt_rand(0, 1) === 1];
    $cellAt = fn (int $step): string => $across ? cell($step, $line) : cell($line, $step);
    return array_map($cellAt, range($start, $start + $length - 1));
}

/**
 * @param list<string> $ship
 * @param list<string> $taken
 */
function touches(array $ship, array $taken): bool
{
    foreach ($ship as $a) {
        foreach ($taken as $b) {
            if (abs(column($a) - column($b)) <= 1 && abs(row($a) - row($b)) <= 1) {
                return true;
            }
        }
    }
    return false;
}

/** @return list<string> */
function grid(): array
{
    return array_map(fn (int $n): string => cell($n % SIZE, intdiv($n, SIZE)), range(0, SIZE * SIZE - 1));
}

/** Columns and rows count from 0. */
function cell(int $column, int $row): string
{
    return chr(ord('A') + $column) . ($row + 1);
}

function column(string $cell): int
{
    return ord($cell[0]) - ord('A');
}

function row(string $cell): int
{
    return (int) substr($cell, 1) - 1;
}
