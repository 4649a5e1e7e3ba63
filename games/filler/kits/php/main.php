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

$isFirst = strpos((string) fgets(STDIN), '$$$ exec p1') === 0;
[$first, $second] = $isFirst ? [MINE, THEIRS] : [THEIRS, MINE];
$owners = array_fill_keys(['O', 'o', '@', 'a'], $first) + array_fill_keys(['X', 'x', '$', 's'], $second);

while (($header = fgets(STDIN)) !== false) {
    $columnsFirst = strpos($header, 'Anfield') === 0;
    $board = array_map(fn (string $row): array => str_split(strtr($row, $owners)), readGrid($header, $columnsFirst));
    $piece = [];
    foreach (readGrid((string) fgets(STDIN), $columnsFirst) as $row => $line) {
        foreach (array_diff(str_split($line), [FREE]) as $column => $symbol) {
            $piece[] = [$row, $column];
        }
    }
    // There is no pass: a player with no legal move says anything, and is out.
    [$row, $column] = chooseMove($board, $piece) ?? [0, 0];
    fwrite(STDOUT, $columnsFirst ? "$column $row\n" : "$row $column\n");
}
