<?php

// The Filler protocol, as 42 ("Plateau") and 01-edu ("Anfield") speak it.

declare(strict_types=1);

require __DIR__ . '/strategy.php';

/** @return list<string> the rows under a header such as "Piece 2 3:", without their numbers */
function readGrid(string $header, bool $columnsFirst): array
{
    [$word, $first, $second] = sscanf($header, '%s %d %d');
    if ($word !== 'Piece') {
        fgets(STDIN); // The numbers of the columns.
    }
    $rows = [];
    while (count($rows) < ($columnsFirst ? $second : $first)) {
        $rows[] = ltrim(trim((string) fgets(STDIN)), '0..9 ');
    }
    return $rows;
}

/**
 * @param list<string> $rows
 * @return list<array{int, int}>
 */
function find(array $rows, string $symbols): array
{
    $cells = [];
    foreach ($rows as $row => $line) {
        foreach (array_keys(array_intersect(str_split($line), str_split($symbols))) as $column) {
            $cells[] = [$row, $column];
        }
    }
    return $cells;
}

$isFirst = strpos((string) fgets(STDIN), '$$$ exec p1') === 0;
[$first, $second] = $isFirst ? [MINE, THEIRS] : [THEIRS, MINE];
$owners = array_fill_keys(['O', 'o', '@', 'a'], $first) + array_fill_keys(['X', 'x', '$', 's'], $second);

while (($header = fgets(STDIN)) !== false) {
    $columnsFirst = strpos($header, 'Anfield') === 0;
    $rows = readGrid($header, $columnsFirst);
    $board = array_map(fn (string $row): array => str_split(strtr($row, $owners)), $rows);
    $piece = readGrid((string) fgets(STDIN), $columnsFirst);
    $box = [count($piece), strlen($piece[0])];
    // There is no pass: a player with no legal move says anything, and is out.
    [$row, $column] = chooseMove($board, find($piece, '*O'), $box, find($rows, 'as'), $isFirst) ?? [0, 0];
    fwrite(STDOUT, $columnsFirst ? "$column $row\n" : "$row $column\n");
}
